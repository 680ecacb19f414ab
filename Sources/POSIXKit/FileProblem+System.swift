import Glibc

extension FileProblem {
  /// The failure of a system call in the system's words, such as "no space left on device".
  init(file: String, code: Int32 = errno) {
    let text = String(cString: strerror(code))
    self.init(file: file, cause: text.prefix(1).lowercased() + text.dropFirst())
  }
}
