import CZlib

/// A stretch of a zlib stream, packed quickly and on its own so that threads can share the work.
///
/// The stream is ``header``, then the ``bytes`` of each part, then ``trailer(after:)``.
package struct PackedPart: Sendable {
  /// Deflate, with a window of 32 KiB and quick settings.
  package static let header: [UInt8] = [0x78, 0x5E]

  package let bytes: [UInt8]
  private let unpackedCount: Int
  private let adler: uLong

  /// Packs less than 4 GiB. Without `compressing`, that takes no longer than a copy.
  package init(_ unpacked: [UInt8], compressing: Bool = true) {
    let level: Int32 = compressing ? 2 : 0
    let memoryLevel: Int32 = 8
    var stream = z_stream()
    bytes = withUnsafeMutablePointer(to: &stream) { stream in
      // A negative window size leaves out the header and the trailer.
      let status = deflateInit2_(
        stream, level, Z_DEFLATED, -MAX_WBITS, memoryLevel, Z_DEFAULT_STRATEGY, ZLIB_VERSION,
        Int32(MemoryLayout<z_stream>.size))
      precondition(status == Z_OK, "Only a lack of memory fails")
      defer { deflateEnd(stream) }
      // The flush, which ends the part on a whole byte, adds a few bytes to the bound.
      let room = Int(deflateBound(stream, uLong(unpacked.count))) + 16
      return withUnsafeTemporaryAllocation(of: UInt8.self, capacity: room) { target in
        unpacked.withUnsafeBufferPointer { source in
          stream.pointee.next_in = UnsafeMutablePointer(mutating: source.baseAddress)
          stream.pointee.avail_in = uInt(source.count)
          stream.pointee.next_out = target.baseAddress
          stream.pointee.avail_out = uInt(room)
          deflate(stream, Z_SYNC_FLUSH)
          return Array(target.prefix(Int(stream.pointee.total_out)))
        }
      }
    }
    unpackedCount = unpacked.count
    adler = adler32_z(1, unpacked, unpacked.count)
  }

  /// An empty last block, and the checksum of everything in `parts`.
  package static func trailer(after parts: [PackedPart]) -> [UInt8] {
    let sum = parts.reduce(1) { adler32_combine($0, $1.adler, $1.unpackedCount) }
    return [0x03, 0x00] + UInt32(sum).bigEndianBytes
  }
}

extension UInt32 {
  package var bigEndianBytes: [UInt8] { withUnsafeBytes(of: bigEndian) { Array($0) } }
}
