import Formats
import Foundation
import POSIXKit
import TestSupport
import Testing

struct SettingsTests {
  let values = ["view": "draw", "color": "#1a5fb4", "pressure Wacom Pen": "1.25"]

  @Test func theStoredSampleIsReadAndWrittenAlike() throws {
    let folder = try TemporaryFolder()
    #expect(SettingsFile.load(from: samplePath("settings-1")) == (values, nil))
    try SettingsFile.save(values, to: folder["settings"])
    #expect(try contents(of: folder["settings"]) == contents(of: samplePath("settings-1")))
  }

  @Test func anyTextComesBack() throws {
    let folder = try TemporaryFolder()
    let texts = [
      "", " a ", "a=b", "camelCase", "x # y", "two\r\nlines", "\"q\" \\", "'é'", "👩‍💻", ";",
    ]
    let values = Dictionary(uniqueKeysWithValues: zip(texts, texts.reversed()))
    try SettingsFile.save(values, to: folder["settings"])
    #expect(SettingsFile.load(from: folder["settings"]) == (values, nil))
  }

  @Test(arguments: [String.Encoding.utf8, .utf16, .isoLatin1])
  func handEditingIsForgiven(encoding: String.Encoding) throws {
    let text = "# Zoë's\r\n VIEW\u{A0}=\u{A0}'draw'  ; was mirror\r\n\r\ncolor = #1a5fb4 # blue"
    let result = SettingsFile.decode(Array(try #require(text.data(using: encoding))), file: "s")
    #expect(result == (["view": "draw", "color": "#1a5fb4"], nil))
  }

  @Test func aDamagedLineTakesItsDefaultWithAWarning() {
    let result = SettingsFile.decode(Array("view = draw\ncol\0\0\0".utf8), file: "s")
    #expect(result.values == ["view": "draw"])
    #expect(result.warning?.hasPrefix("s: line 2: expected key = value") == true)
  }

  @Test func newerSettingsAreNeitherUsedNorReplaced() throws {
    let folder = try TemporaryFolder()
    let (path, newer) = (folder["settings"], Array("Nibline settings 2\nview = draw\n".utf8))
    #expect(SettingsFile.load(from: path) == ([:], nil))
    try replaceFile(path, with: newer)
    let result = SettingsFile.load(from: path)
    #expect(result.values == [:] && result.warning?.contains("newer Nibline") == true)
    #expect(throws: FileProblem.self) { try SettingsFile.save(values, to: path) }
    #expect(try contents(of: path) == newer)
  }
}
