import POSIXKit
import ZlibKit

/// A format for ink that Nibline cannot read, but can name.
struct ForeignFormat: Sendable {
  private static var all: [ForeignFormat] {
    [
      ForeignFormat(
        localized("an Rnote document"), ["rnote"], marks: ["RNOTE", #""engine_snapshot""#],
        advice: localized("export it from Rnote as .xopp")),
      ForeignFormat(
        localized("a reMarkable notebook"), ["rm", "rmdoc"], marks: ["reMarkable .lines file"]),
      ForeignFormat(localized("a OneNote notebook"), ["one", "onepkg"]),
      ForeignFormat(localized("Microsoft's Ink Serialized Format"), ["isf"]),
      ForeignFormat(localized("Wacom's WILL format"), ["will", "uim"]),
      ForeignFormat(localized("a Goodnotes notebook"), ["goodnotes"]),
      ForeignFormat(localized("a Samsung Notes document"), ["sdocx"]),
      ForeignFormat(
        localized("a Supernote, Boox or Notability note"), ["note"], marks: ["SN_FILE_"]),
      ForeignFormat(localized("an Excalidraw drawing"), ["excalidraw"], marks: [#""excalidraw""#]),
      ForeignFormat(
        localized("a tldraw drawing"), ["tldr"], marks: [#""tldrawFileFormatVersion""#]),
    ]
  }

  private let title: String
  private let extensions: [String]
  /// Text, any of which in a file's first bytes gives it away.
  private let marks: [String]
  private let advice: String?

  private init(_ title: String, _ extensions: [String], marks: [String] = [], advice: String? = nil)
  {
    self.title = title
    self.extensions = extensions
    self.marks = marks
    self.advice = advice
  }

  init?(head: [UInt8], fileExtension: String) {
    let start = (head.starts(with: gzipSignature) ? unpackStart(head[...], limit: 128).bytes : head)
      .prefix(128)
    let byContents = Self.all.first { $0.marks.contains { start.holds($0) } }
    guard
      let format = byContents ?? Self.all.first(where: { $0.extensions.contains(fileExtension) })
    else { return nil }
    self = format
  }

  var refusal: FormatError {
    FormatError(
      localized("this is \(title), which Nibline cannot read") + (advice.map { "; \($0)" } ?? ""))
  }
}
