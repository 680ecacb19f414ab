import Testing
import X11Kit

struct ServerClockTests {
  @Test func timeRunsOnThroughTheWrap() {
    var clock = ServerClock()
    let times = [0xFFFF_FFFE, 1, 0xFFFF_FFFF, 5].map { clock.advance(to: $0) - 0x1p32 }
    #expect(times == [-2, 1, -1, 5])
  }
}
