import Testing

@testable import POSIXKit

@Test func aChildReadsAndWritesMoreThanAPipeHolds() throws {
  let input = [UInt8](repeating: 65, count: 1 << 20)
  let result = try ChildProcess(["sh", "-c", "cat; echo oh >&2; exit 3"], input: input).wait()
  #expect(result == (3, input, "oh\n"))
}

@Test func argumentsPassThroughNoShell() throws {
  #expect(try ChildProcess(["echo", "$HOME; *"]).wait().output == Array("$HOME; *\n".utf8))
}

@Test func aChildCanBeEndedAtAnyTime() throws {
  let child = try ChildProcess(["sleep", "1000"])
  child.kill()
  #expect(child.wait().status == 137)
  child.kill()
  #expect(child.wait().status == 137)
}

@Test func aMissingProgramIsNamed() {
  #expect(ChildProcess.isInstalled("sh") && !ChildProcess.isInstalled("no-such-program"))
  #expect(throws: FileProblem(file: "no-such-program", cause: "is not installed")) {
    try ChildProcess(["no-such-program"])
  }
}
