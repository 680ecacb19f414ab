import Glibc

// Paths are cut by byte, since a combining mark after a slash would join it in one `Character`.
extension String {
  /// The last part of a path.
  package var fileName: String { String(Substring(trimmedPath[nameStart...])) }

  /// The path without its last part; "." if it has only one.
  package var folderPath: String {
    let folder = String(Substring(utf8[..<nameStart]))
    return folder.isEmpty ? "." : String(Substring(folder.trimmedPath))
  }

  /// What follows the name's last dot, in lower case, or else all of `nibline.svg`. A leading dot
  /// starts no extension.
  package var pathExtension: String {
    extensionDot.map { Substring(trimmedPath[$0...].dropFirst()).lowercased() } ?? ""
  }

  package var deletingPathExtension: String {
    extensionDot.map { String(Substring(utf8[..<$0])) } ?? self
  }

  /// The path from the root. Links stay, and so does "..", whose meaning depends on them.
  package var absolutePath: String {
    let whole = utf8.first == Self.slash ? self : Self.currentFolder + "/" + self
    let parts = whole.utf8.split(separator: Self.slash).map(Substring.init).filter { $0 != "." }
    return "/" + parts.joined(separator: "/")
  }

  /// What errors call a path that is read.
  package var inputName: String { self == "-" ? "standard input" : self }

  /// What errors call a path that is written.
  package var outputName: String { self == "-" ? "standard output" : self }

  private static let slash: UInt8 = UInt8(ascii: "/")
  private static let doubleExtension: String = ".nibline.svg"

  private static var currentFolder: String {
    guard let folder = getcwd(nil, 0) else { return "/" }
    defer { free(folder) }
    return String(systemText: folder)
  }

  /// Without closing slashes, unless it is the root.
  private var trimmedPath: Substring.UTF8View {
    var bytes = self[...].utf8
    while bytes.count > 1, bytes.last == Self.slash { bytes = bytes.dropLast() }
    return bytes
  }

  private var nameStart: Index {
    trimmedPath.lastIndex(of: Self.slash).map(utf8.index(after:)) ?? startIndex
  }

  private var extensionDot: Index? {
    let name = trimmedPath[nameStart...].dropFirst()
    let ending = name.suffix(Self.doubleExtension.utf8.count)
    guard Substring(ending).lowercased() != Self.doubleExtension else { return ending.startIndex }
    return name.lastIndex(of: UInt8(ascii: "."))
  }
}
