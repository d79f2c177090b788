"""A synthesizer of notes, with envelopes, filters and LFOs. It plays no MIDI files."""

from ._arguments import real
from ._biquad import Biquad, FilterMode
from ._blocks import LFO, LONGEST_WAVEFORM, Math, MathOperation
from ._note import Envelope, EnvelopeState, Note
from ._synthesizer import Synthesizer, midi_to_hz

__all__ = [
    "LFO", "Biquad", "Envelope", "EnvelopeState", "FilterMode", "Math", "MathOperation", "Note",
    "Synthesizer", "midi_to_hz", "voct_to_hz", "waveform_max_length",
]  # fmt: skip

waveform_max_length = LONGEST_WAVEFORM


def voct_to_hz(ctrl: float, /) -> float:
    """One volt is one octave, and 0 V is MIDI's note 36."""
    return midi_to_hz(36 + 12 * real(ctrl, "ctrl"))
