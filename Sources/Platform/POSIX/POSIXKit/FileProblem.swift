import Glibc

/// What went wrong with a file, as the one line that the user sees.
package struct FileProblem: Error, Equatable, CustomStringConvertible {
  package var file: String
  /// Where in the file, such as "line 3" or "page 2".
  package var place: String?
  package var cause: String

  package init(file: String, place: String? = nil, cause: String) {
    self.file = file
    self.place = place
    self.cause = cause
  }

  package var description: String {
    [file, place, cause].compactMap { $0 }.joined(separator: ": ")
  }
}

extension FileProblem {
  /// The failure of a system call in the system's words, such as "no space left on device".
  package init(file: String, code: Int32 = errno) {
    let text = String(cString: strerror(code))
    let english = text.prefix(1).lowercased() + text.dropFirst()
    self.init(file: file, cause: Language.translation(ofSystemError: text) ?? english)
  }
}

/// A number of bytes for a message, such as "512 MiB".
package func sizeText(_ count: Int) -> String {
  count >= 1 << 20 ? localized("\(count >> 20) MiB") : localized("\(count) bytes")
}
