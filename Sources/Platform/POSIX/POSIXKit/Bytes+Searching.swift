import CLinux
import Glibc

extension [UInt8] {
  /// Where `text` next starts. Unlike `firstRange(of:)`, it takes no time to speak of on a megabyte.
  package func offset(of text: String, from start: Int = 0) -> Int? {
    withUnsafeBytes { bytes -> Int? in
      guard let base = bytes.baseAddress, start < count else { return nil }
      return memmem(base + start, count - start, text, text.utf8.count).map {
        UnsafeRawPointer($0) - base
      }
    }
  }
}
