/// What went wrong with a file, as the one line that the user sees.
package struct FileProblem: Error, Equatable, CustomStringConvertible {
  package var file: String
  /// Where in the file, such as "line 3" or "page 2".
  package var place: String?
  package var cause: String

  package init(file: String, place: String? = nil, cause: String) {
    (self.file, self.place, self.cause) = (file, place, cause)
  }

  package var description: String {
    [file, place, cause].compactMap { $0 }.joined(separator: ": ")
  }
}
