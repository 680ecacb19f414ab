import Glibc

/// Zeros, which take up no memory until they are written to.
package final class ZeroedMemory {
  /// Below this size, clearing memory from the heap is quicker than having pages mapped.
  private static let smallestMapping: Int = 1 << 19

  package let start: UnsafeMutableRawPointer
  private let size: Int

  package init(byteCount: Int) {
    size = byteCount
    guard size >= Self.smallestMapping else {
      start = .allocate(byteCount: size, alignment: 64)
      start.initializeMemory(as: UInt8.self, repeating: 0, count: size)
      return
    }
    let flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE
    guard let pages = mmap(nil, size, PROT_READ | PROT_WRITE, flags, -1, 0), pages != MAP_FAILED
    else { fatalError("out of memory") }
    // One dot would otherwise bring in two megabytes.
    madvise(pages, size, MADV_NOHUGEPAGE)
    start = pages
  }

  deinit {
    if size >= Self.smallestMapping { munmap(start, size) } else { start.deallocate() }
  }
}
