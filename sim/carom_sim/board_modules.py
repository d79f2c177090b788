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
    gifio hashlib i2cdisplaybus imagecapture jpegio keypad_demux lvfontio memorymap
    paralleldisplaybus rgbmatrix rp2pio sharpdisplay usb_video
""")

PYBADGE = _EVERY_BOARD | _names("""
    _stage alarm audioio frequencyio ps2io samd
""")
PICOSYSTEM = _EVERY_RP | _names("""
    _eve _stage alarm audiodelays audiofilters audiofreeverb qrio usb usb_host
""")
PICOPAD = _EVERY_RP | _names("""
    _stage alarm cyw43 ipaddress mdns socketpool ssl wifi
""")
UGAME22 = _EVERY_RP | _names("""
    _stage alarm audiodelays audiofilters audiofreeverb qrio usb usb_host
""")
THUMBY_COLOR = _EVERY_RP | _names("""
    _stage audiodelays audiofilters audiofreeverb qrio usb usb_host
""")
PICO = _EVERY_RP | _names("""
    _eve alarm audiodelays audiofilters audiofreeverb picodvi qrio usb usb_host
""")
