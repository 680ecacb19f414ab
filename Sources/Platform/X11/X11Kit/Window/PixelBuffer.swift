import CX11
import Glibc

/// Memory for pixels on their way to the server. Pages that are not written to cost nothing.
final class PixelBuffer {
  /// In pixels.
  let capacity: Int
  let memory: UnsafeMutableRawPointer
  /// Set if the server reads this memory directly.
  private(set) var segment: XShmSegmentInfo?
  private let connection: X11Connection

  /// Private memory, whose pixels travel through the socket.
  init?(capacity: Int, connection: X11Connection) {
    let flags = MAP_PRIVATE | MAP_ANONYMOUS
    guard let memory = mmap(nil, capacity * 4, PROT_READ | PROT_WRITE, flags, -1, 0),
      memory != MAP_FAILED
    else { return nil }
    self.capacity = capacity
    self.memory = memory
    self.connection = connection
  }

  /// Memory shared with the server, or nil if the server cannot reach it.
  init?(sharedCapacity capacity: Int, connection: X11Connection) {
    let display = connection.display
    guard XShmQueryExtension(display) == True else { return nil }
    let id = shmget(0, capacity * 4, IPC_CREAT | 0o600)
    guard id >= 0 else { return nil }
    let address = shmat(id, nil, 0)
    // Linux keeps a removed segment for as long as it is attached, so a crash leaks nothing.
    shmctl(id, IPC_RMID, nil)
    guard let memory = address, memory != MAP_FAILED else { return nil }
    self.capacity = capacity
    self.memory = memory
    self.connection = connection
    var segment = XShmSegmentInfo(
      shmseg: 0, shmid: id, shmaddr: memory.assumingMemoryBound(to: CChar.self), readOnly: True)
    XShmAttach(display, &segment)
    XSync(display, False)
    self.segment = segment
    // On another machine or in another container the same id may name some other segment, so
    // the lack of an error proves nothing. A second attachment to this one does.
    var status = shmid_ds()
    guard shmctl(id, IPC_STAT, &status) == 0, status.shm_nattch > 1 else { return nil }
  }

  deinit {
    if var segment {
      if !connection.isLost { XShmDetach(connection.display, &segment) }
      shmdt(memory)
    } else {
      munmap(memory, capacity * 4)
    }
  }
}
