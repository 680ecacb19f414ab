import Editor
import EvdevKit
import Ink
import POSIXKit

/// The touchpads as the kernel gives them, since X gives only accelerated motion.
@MainActor final class KernelTouchpads: @MainActor Touchpads {
  private let loop: EventLoop
  private let jobs: Jobs
  private let send: (Input) -> Void
  private var opening: Job?
  private var opened: (device: TouchpadDevice, watch: EventLoop.Token)?

  init(loop: EventLoop, jobs: Jobs, send: @escaping (Input) -> Void) {
    self.loop = loop
    self.jobs = jobs
    self.send = send
  }

  /// A display that names a host, as ssh's does, is in front of other touchpads than this machine's.
  var present: [Touchpad] {
    let host = (environmentValue("DISPLAY") ?? "").prefix { $0 != ":" }
    guard host.isEmpty || host == "unix" else { return [] }
    return TouchpadNode.all.map { Touchpad(name: $0.name.legible, path: $0.path) }
  }

  func open(_ touchpad: Touchpad, then use: @escaping (Point?) -> Void) {
    let job = jobs.start(tr("Asking for the touchpad…")) { [path = touchpad.path] in
      try TouchpadDevice.open(path, progress: $0)
    } then: { [self] device in
      opened = (device, loop.watch(device.descriptor) { [self] in read() })
      use(device.size)
      send(.touchpad(device.currentFrame))
    }
    job.onEnd = { [self, weak job] in
      if opening === job, opened == nil { use(nil) }
    }
    opening = job
  }

  func setGrabbed(_ isGrabbed: Bool) -> Bool { opened?.device.setGrabbed(isGrabbed) == true }

  func close() {
    opening.take()?.cancel()
    loop.cancel(opened.take()?.watch)
  }

  private func read() {
    guard let (frames, isPluggedIn) = opened?.device.read() else { return }
    for frame in frames { send(.touchpad(frame)) }
    if !isPluggedIn { send(.touchpadLost) }
  }
}
