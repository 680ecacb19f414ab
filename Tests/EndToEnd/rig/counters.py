"""The one request of the SYNC extension that the tests need, which python-xlib lacks."""

from Xlib.display import Display
from Xlib.protocol import rq


class _QueryCounter(rq.ReplyRequest):
    _request = rq.Struct(rq.Card8("opcode"), rq.Opcode(5), rq.RequestLength(), rq.Card32("counter"))
    _reply = rq.Struct(
        rq.ReplyCode(),
        rq.Pad(1),
        rq.Card16("sequence_number"),
        rq.ReplyLength(),
        rq.Int32("high"),
        rq.Card32("low"),
        rq.Pad(16),
    )


def counter_value(display: Display, counter: int) -> int:
    opcode = display.query_extension("SYNC").major_opcode
    reply = _QueryCounter(display=display.display, opcode=opcode, counter=counter)
    return int(reply.high << 32 | reply.low)
