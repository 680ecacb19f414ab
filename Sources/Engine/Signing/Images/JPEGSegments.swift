/// A JPEG file, parted where its pixels begin.
struct JPEGSegments {
  private static let jfif: UInt8 = 0xE0
  private static let exif: UInt8 = 0xE1
  private static let comment: UInt8 = 0xFE
  private static let startOfScan: UInt8 = 0xDA
  /// Of a JFIF segment, up to where it gives the size of its thumbnail.
  private static let jfifHeadSize: Int = 12

  private var segments: [(marker: UInt8, data: ArraySlice<UInt8>)] = []
  private var scans: ArraySlice<UInt8>

  /// Of a file that libjpeg wrote, which has no metadata between its scans.
  init(_ file: [UInt8]) {
    scans = file.dropFirst(2)
    while scans.count >= 4, case let marker = scans[scans.startIndex + 1],
      marker != Self.startOfScan
    {
      let size = 2 + Int(bytes: scans.dropFirst(2).prefix(2))
      segments.append((marker, scans.prefix(size).dropFirst(4)))
      scans = scans.dropFirst(size)
    }
  }

  /// The file with `exif` and what its colours and resolution need, and no other metadata.
  func file(exif: [UInt8]?) -> [UInt8] {
    var kept = segments.compactMap { marker, data -> (marker: UInt8, data: ArraySlice<UInt8>)? in
      switch marker {
      case Self.jfif:
        data.starts(with: "JFIF\0".utf8) ? (marker, data.prefix(Self.jfifHeadSize) + [0, 0]) : nil
      case 0xE2: data.starts(with: "ICC_PROFILE\0".utf8) ? (marker, data) : nil
      case 0xEE: data.starts(with: "Adobe".utf8) ? (marker, data) : nil
      case 0xE0...0xEF, Self.comment: nil
      default: (marker, data)
      }
    }
    if let exif {
      let segment = (Self.exif, ArraySlice(Array("Exif\0\0".utf8) + exif))
      kept.insert(segment, at: kept.first?.marker == Self.jfif ? 1 : 0)
    }
    let head = kept.flatMap { marker, data in
      [0xFF, marker, UInt8((data.count + 2) >> 8), UInt8((data.count + 2) & 0xFF)] + data
    }
    return [0xFF, 0xD8] + head + scans
  }
}
