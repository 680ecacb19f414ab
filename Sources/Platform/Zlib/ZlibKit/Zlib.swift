import CZlib

/// The CRC-32 of gzip and PNG.
package func checksum(of bytes: ArraySlice<UInt8>) -> UInt32 {
  bytes.withUnsafeBufferPointer { UInt32(crc32_z(0, $0.baseAddress, $0.count)) }
}

/// `bytes` as a zlib stream.
package func pack(_ bytes: [UInt8]) -> [UInt8] {
  let bound = compressBound(uLong(bytes.count))
  return [UInt8](unsafeUninitializedCapacity: Int(bound)) { buffer, count in
    var length = bound
    let status = compress(buffer.baseAddress, &length, bytes, uLong(bytes.count))
    precondition(status == Z_OK, "With room for the bound, only a lack of memory fails")
    count = Int(length)
  }
}

package enum UnpackFailure: Error {
  case damaged, cutShort, tooLarge
}

/// What a zlib stream or a gzip file holds, if that is at most `limit` bytes.
package func unpack(_ packed: ArraySlice<UInt8>, limit: Int) throws(UnpackFailure) -> [UInt8] {
  let unpacked = unpackStart(packed, limit: limit)
  if let failure = unpacked.failure { throw failure }
  return unpacked.bytes
}

/// The bytes up to the end, or up to where unpacking failed.
package typealias Unpacked = (bytes: [UInt8], failure: UnpackFailure?)

/// As much of a zlib stream or a gzip file as can be had, up to `limit` bytes.
///
/// - Parameter goesOn: Is told how many packed bytes are done. If it says no, the data is cut short.
package func unpackStart(
  _ packed: ArraySlice<UInt8>, limit: Int, goesOn: (_ done: Int) -> Bool = { _ in true }
) -> Unpacked {
  let inflater = Inflater()
  var unpacked: [UInt8] = []
  var chunk = [UInt8](repeating: 0, count: min(limit, 1 << 16) + 1)
  var rest = packed
  while goesOn(packed.count - rest.count) {
    let (status, produced) = inflater.step(from: &rest, into: &chunk)
    let room = limit - unpacked.count
    unpacked += chunk[..<min(produced, room)]
    guard produced <= room else { return (unpacked, .tooLarge) }
    switch status {
    case Z_OK: continue
    // A gzip file may be several members, one after another.
    case Z_STREAM_END where rest.starts(with: gzipSignature): inflater.restart()
    case Z_STREAM_END: return (unpacked, nil)
    case Z_BUF_ERROR: return (unpacked, .cutShort)
    default: return (unpacked, .damaged)
    }
  }
  return (unpacked, .cutShort)
}

package let gzipSignature: [UInt8] = [0x1F, 0x8B]

private final class Inflater {
  /// On the heap, because zlib remembers the address.
  private let stream = UnsafeMutablePointer<z_stream>.allocate(capacity: 1)

  init() {
    let detectingHeader: Int32 = 32
    stream.initialize(to: z_stream())
    inflateInit2_(
      stream, MAX_WBITS + detectingHeader, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size))
  }

  deinit {
    inflateEnd(stream)
    stream.deallocate()
  }

  func restart() { inflateReset(stream) }

  func step(from input: inout ArraySlice<UInt8>, into output: inout [UInt8]) -> (
    status: Int32, produced: Int
  ) {
    let offered = uInt(clamping: input.count)
    let status = input.withUnsafeBufferPointer { source in
      output.withUnsafeMutableBufferPointer { target in
        stream.pointee.next_in = UnsafeMutablePointer(mutating: source.baseAddress)
        stream.pointee.avail_in = offered
        stream.pointee.next_out = target.baseAddress
        stream.pointee.avail_out = uInt(target.count)
        return inflate(stream, Z_NO_FLUSH)
      }
    }
    input = input.dropFirst(Int(offered - stream.pointee.avail_in))
    return (status, output.count - Int(stream.pointee.avail_out))
  }
}
