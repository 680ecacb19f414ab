import Glibc

/// The calls that put bytes on a disk, each returning -1 and setting `errno` when it fails.
///
/// Tests pass their own, to fail each call in turn.
package struct DiskCalls: Sendable {
  package var write: @Sendable (_ descriptor: Int32, _ bytes: ArraySlice<UInt8>) -> Int = {
    descriptor, bytes in bytes.withUnsafeBytes { Glibc.write(descriptor, $0.baseAddress, $0.count) }
  }
  package var sync: @Sendable (_ descriptor: Int32) -> Int32 = { fsync($0) }
  package var rename: @Sendable (_ from: String, _ to: String) -> Int32 = {
    Glibc.rename($0.systemText, $1.systemText)
  }

  package init() {}
}
