import CArchive
import ZlibKit

package let zipSignature: [UInt8] = [0x50, 0x4B, 3, 4]

package enum ZipFailure: Error {
  case noLibrary, noSuchMember
}

/// As much of one member of a zip file as can be had, up to `limit` bytes.
///
/// The list of members stands at the end of a zip file. libarchive can do without it, so it reads
/// one that is cut off.
///
/// - Parameter goesOn: Is told how many packed bytes are done. If it says no, the data is cut short.
package func unzip(
  _ member: String, from zip: [UInt8], limit: Int, goesOn: (_ done: Int) -> Bool
) throws(ZipFailure) -> Unpacked {
  guard let library else { throw .noLibrary }
  let unpacked: Unpacked? = zip.withUnsafeBytes { memory in
    let reader = ZipReader(memory, library: library)
    switch reader.find(member) {
    case ARCHIVE_OK: return reader.contents(limit: limit, goesOn: goesOn)
    case ARCHIVE_EOF: return nil
    default: return ([], reader.failure)
    }
  }
  guard let unpacked else { throw .noSuchMember }
  return unpacked
}

private let library: nibline_archive? = {
  var functions = nibline_archive()
  return nibline_load_archive(&functions) ? functions : nil
}()

private final class ZipReader {
  /// A whole file has more than this after its last member.
  private static let shortestList: Int = 64

  private let library: nibline_archive
  private let handle: OpaquePointer?
  private let size: Int
  private let opening: Int32

  init(_ memory: UnsafeRawBufferPointer, library: nibline_archive) {
    self.library = library
    size = memory.count
    handle = library.read_new()
    _ = library.read_support_format_zip(handle)
    opening = library.read_open_memory(handle, memory.baseAddress, memory.count)
  }

  deinit { _ = library.read_free(handle) }

  /// libarchive has one code for both, so the place at which it stopped tells.
  var failure: UnpackFailure { size - position < Self.shortestList ? .cutShort : .damaged }

  private var position: Int { Int(library.filter_bytes(handle, 0)) }

  /// Steps to the member, and gives libarchive's status.
  func find(_ member: String) -> Int32 {
    guard opening == ARCHIVE_OK else { return opening }
    var entry: OpaquePointer?
    while true {
      let status = library.read_next_header(handle, &entry)
      // A name that the locale cannot spell is a warning.
      guard status == ARCHIVE_OK || status == ARCHIVE_WARN else { return status }
      if library.entry_pathname(entry).map(String.init(cString:)) == member { return ARCHIVE_OK }
    }
  }

  func contents(limit: Int, goesOn: (Int) -> Bool) -> Unpacked {
    var bytes: [UInt8] = []
    var block: UnsafeRawPointer?
    var count = 0
    var offset: la_int64_t = 0
    while goesOn(position) {
      let status = library.read_data_block(handle, &block, &count, &offset)
      guard status == ARCHIVE_OK else { return (bytes, status == ARCHIVE_EOF ? nil : failure) }
      guard bytes.count + count <= limit else { return (bytes, .tooLarge) }
      bytes += UnsafeRawBufferPointer(start: block, count: count)
    }
    return (bytes, .cutShort)
  }
}
