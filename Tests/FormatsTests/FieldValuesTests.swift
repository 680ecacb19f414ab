import Formats
import POSIXKit
import Testing

@Suite struct FieldValuesTests {
  private func values(_ text: String, file: String = "v") throws(FileProblem) -> [[String: String]]
  {
    try FieldValuesFile(Array(text.utf8), file: file).rows(for: FieldNames(["name", "a, b"])).map(
      \.values)
  }

  @Test(arguments: [
    "name,\"a, b\"\n\"Zoë \"\"Z\"\"\",007",
    "\u{FEFF}name;a, b\r\n\"Zoë \"\"Z\"\"\";007\r\n;\r\n",
    "Guests, 2026\n\nNAME\ta, b\t\nZoë \"Z\"\t007\t\n",
    #"{"name": "Zo\u00eb \"Z\"", "other": null, "a, b": "007",}"#,
  ])
  func filesAsPeopleSaveThem(text: String) throws {
    #expect(try values(text) == [["name": "Zoë \"Z\"", "a, b": "007"]])
  }

  @Test func jsonValuesKeepTheirSpelling() throws {
    let expected = ["n": "1.50", "t": "true", "l": "x\ny"]
    #expect(try values(#"{"n": 1.50, "t": true, "l": ["x", "y"]}"#) == [expected])
  }

  @Test(arguments: [
    ("name,name\na,b", "line 1: two columns are named 'name'"),
    ("name\na\nb,c", "line 3: column 2 holds 'c' but has no name"),
    ("name\n\"a", "line 2: a quote is never closed"),
    ("", "line 1: the file is empty"),
    ("{\"a\": 1,\n\"a\": 2}", "line 2: 'a' is given twice"),
    ("{} {}", "line 1: expected the end, but found '{}'"),
    ("[{}, 1]", "line 1: expected an object of field names and values, but found '1]'"),
    ("[]", "line 1: the list has no row of values"),
  ])
  func flawsAreNamed(text: String, message: String) {
    #expect(#expect(throws: FileProblem.self) { try values(text) }?.description == "v: \(message)")
  }
}
