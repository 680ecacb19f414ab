import POSIXKit
import TestSupport
import Testing

@Test(
  arguments: [
    [], [0x61, 0xC3, 0xA9], [0x63, 0xE9, 0x2E, 0x63], [0xFF, 0xFE], [0xE2, 0x82],
    [0xED, 0xA0, 0x80],
    [0xF4, 0x8F, 0xBB, 0xA9], [0xC0, 0xAF, 0xF0, 0x9F, 0x41],
    [0xF4, 0x8F, 0xBB, 0xF4, 0x8F, 0xBB, 0xA9],
  ] as [[UInt8]])
func anyBytesMakeANameAndComeBack(bytes: [UInt8]) {
  #expect(String(systemBytes: bytes).systemBytes == bytes)
}

@Test func onlyBytesThatAreNotUTF8AreSpelledOut() {
  #expect(String(systemBytes: Array("é".utf8) + [0xE9]).legible == #"é\xE9"#)
}

@Test func aNameThatIsNotUTF8ReachesFilesFoldersAndChildren() throws {
  let folder = try TemporaryFolder()
  let name = String(systemBytes: [0x63, 0xE9])
  try makeFolder(folder["\(name)/\(name)"])
  try replaceFile(folder["\(name)/old"], with: [7])
  let path = folder["\(name)/\(name)/\(name)"]
  try moveFile(folder["\(name)/old"], to: path)
  #expect(try listFolder(folder[name]).map { [$0.name: $0.isFolder] } == [[name: true]])
  #expect(try ChildProcess(["ls", path.folderPath]).wait().output == [0x63, 0xE9, 0x0A])
  _ = try ChildProcess(["ln", "-s", path, folder["link"]]).wait()
  try replaceFile(folder["link"], with: [8])
  #expect(try readFile(path, limit: 9) == [8])
  try removeFile(path)
  #expect(FileStamp(path: path) == nil)
}
