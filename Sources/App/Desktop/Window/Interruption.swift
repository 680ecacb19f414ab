/// Why the program had to stop without being asked to quit.
enum Interruption: CustomStringConvertible {
  case signal(Int32)
  case connectionLost

  var description: String {
    switch self {
    // Untranslated: it goes to the terminal.
    case .signal(let number): "stopped by signal \(number)"
    case .connectionLost: "lost the connection to the X server"
    }
  }
}

/// The window ended early, as the one line that the user sees.
package struct WindowProblem: Error, CustomStringConvertible {
  package let description: String
}
