import Foundation
import POSIXKit
import Testing

/// Installs the handler with a state folder that does not exist yet, and prints that folder.
private func prepareToCrash() throws {
  let folder = NSTemporaryDirectory() + "nibline-test-" + UUID().uuidString
  setenv("XDG_STATE_HOME", folder + "/state", 1)
  try replaceFile("-", with: Array(folder.utf8))
  CrashNote.install(version: "9.8.7")
}

private func descend(from depth: Int) -> Int { depth < 0 ? 0 : descend(from: depth + 1) + 1 }

private func checkNote(after result: ExitTest.Result?, signals: [String]) throws {
  let folder = String(decoding: try #require(result).standardOutputContent, as: UTF8.self)
  try #require(folder.contains("nibline-test-"))
  defer { try? FileManager.default.removeItem(atPath: folder) }
  let note = try readFile(folder + "/state/nibline/crash-new.txt", limit: .max)
  let lines = String(decoding: note, as: UTF8.self).split(separator: "\n")
  #expect(lines.prefix(2) == ["Nibline crash note 1", "Version: 9.8.7"])
  #expect(signals.contains { lines[2] == "Signal: \($0)" })
  #expect(lines.count > 6)
}

@Test func aSwiftTrapLeavesANote() async throws {
  let result = await #expect(processExitsWith: .failure, observing: [\.standardOutputContent]) {
    try prepareToCrash()
    _ = Int(Double("nan") ?? 0)
  }
  try checkNote(after: result, signals: ["SIGILL", "SIGTRAP"])
}

@Test func aStackOverflowLeavesANote() async throws {
  let result = await #expect(
    processExitsWith: .signal(SIGSEGV), observing: [\.standardOutputContent]
  ) {
    try prepareToCrash()
    #expect(descend(from: 0) == 0)
  }
  try checkNote(after: result, signals: ["SIGSEGV"])
}
