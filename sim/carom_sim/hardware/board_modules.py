"""The modules that each board's CircuitPython 10.2.1 has built in."""


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


_EVERY_BOARD = _names("""
    __future__ _asyncio _bleio _pixelmap adafruit_bus_device adafruit_pixelbuf analogio array atexit
    audiobusio audiocore audiomixer audiomp3 binascii bitbangio bitmaptools board builtins
    busdisplay busio codeop collections countio digitalio displayio errno fontio fourwire gc getpass
    i2ctarget io json keypad locale math microcontroller micropython msgpack neopixel_write nvm
    onewireio os pulseio pwmio rainbowio random re rotaryio rtc sdcardio select storage struct
    supervisor synthio sys terminalio tilepalettemapper time touchio traceback ulab usb_cdc usb_hid
    usb_midi vectorio warnings watchdog zlib
""")
_EVERY_RP = _EVERY_BOARD | _names("""
    aesio analogbufio audiopwmio audiospeed bitmapfilter bitops epaperdisplay floppyio framebufferio
    gifio hashlib i2cdisplaybus i2cioexpander imagecapture jpegio keypad_demux lvfontio memorymap
    paralleldisplaybus qrio rgbmatrix rp2pio sharpdisplay usb usb_host usb_video
""")

PYGAMER = _EVERY_BOARD | _names("_stage alarm audioio frequencyio ps2io samd")
PYBADGE = PYGAMER | _names("epaperdisplay")
PICOSYSTEM = _EVERY_RP | _names("_eve _stage alarm")
PICOPAD = _EVERY_RP | _names("_eve _stage alarm cyw43 ipaddress mdns socketpool ssl wifi")
UGAME22 = _EVERY_RP | _names("_stage alarm")
THUMBY_COLOR = _EVERY_RP | _names("_stage audiodelays audiofilters audiofreeverb")
PICO = _EVERY_RP | _names("_eve alarm picodvi")
