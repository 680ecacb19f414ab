import Formats
import Foundation
import Ink
import Lab
import POSIXKit
import Rendering
import Testing

@testable import Editor
@testable import Features

@Suite struct LanguageTests {
  static let folder = URL(filePath: #filePath).appending(path: "../../../../po").standardized
  static let languages =
    ((try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? [])
    .filter { $0.hasSuffix(".po") }.map { String($0.dropLast(3)) }.sorted()

  @Test func noScreenClipsItsTextInAnyLanguage() throws {
    let catalogues = try [[:]] + Self.languages.map { try Self.catalogue("\($0).po") }
    let sizes = [Rect(width: 640, height: 480), Rect(width: 1280, height: 800)]
    var faults: [String: String] = [:]
    var dialogs: Set<String> = []
    try Tour.visitEveryScreen { name, desk in
      for size in sizes {
        for catalogue in catalogues {
          Language.standIn.withValue(catalogue) { desk.send(.resized(size, scale: 1)) }
          if let dialog = desk.dialog { dialogs.insert(dialog) }
          for fault in desk.scene.clippedTexts where faults[fault] == nil {
            faults[fault] = "\(fault), \(Int(size.width)) wide, at \(name)"
          }
        }
      }
      desk.send(.resized(sizes[1], scale: 1))
    }
    #expect(dialogs.isSuperset(of: ["Änderungen speichern?", "Réglages du stylo", "Menú"]))
    for fault in faults.values.sorted() { Issue.record("\(fault)") }
  }

  @Test func theTemplateHasEveryTitleThatALowerTargetKeeps() throws {
    let template = try Self.catalogue("nibline.pot")
    let parameters = Smoothing.all.flatMap(\.parameters)
    var kept = Smoothing.all.flatMap { [$0.title, $0.summary] }
    kept += parameters.flatMap { [$0.summary, $0.unit, $0.name.capitalized] + $0.choices }
    kept += Figure.allCases.flatMap { [$0.title, $0.unit, $0.meaning] }
    kept += SimulatedDevice.all.map(\.title) + TestShape.allCases.map(\.title)
    kept += (FileFormat.readable + FileFormat.pictures).map(\.title)
    #expect(kept.filter { $0.contains(where: \.isLetter) && template[$0] == nil }.isEmpty)
  }

  @Test func pluralsAndContextsChooseTheirTranslations() throws {
    let texts = Language.standIn.withValue(try Self.catalogue("de.po")) {
      [1, 2].map { tr("Print \($0) page?", plural: "Print \($0) pages?", count: $0).text }
        + [tr("Delete").text, Shortcut(.delete, .control).description]
    }
    #expect(texts == ["1 Seite drucken?", "2 Seiten drucken?", "Löschen", "Strg+Entf"])
  }

  @Test(arguments: [
    ("{0}", "Page 7"), ("{2}", "Page 7"), ("{-1}", "Page 7"), ("{", "{"), ("}{1}{{1}", "}7{7"),
    ("%s %n {x} {1}", "%s %n {x} 7"), ("{99999999999999999999}", "{99999999999999999999}"),
  ])
  func aFaultyTranslationDoesNoHarm(translation: String, shown: String) {
    #expect(Language.standIn.withValue(["Page {1}": translation]) { tr("Page \(7)").text } == shown)
  }

  @Test func aReadersComplaintIsTranslatedUnlessItIsForTheTerminal() throws {
    func complaint() -> String? {
      let problem = #expect(throws: FileProblem.self) {
        try readDrawing(from: Array("x,y\n1,\n".utf8), file: "a.csv", format: .csv)
      }
      return problem?.description
    }
    try Language.standIn.withValue(Self.catalogue("de.po")) {
      #expect(complaint() == "a.csv: Zeile 2: y ist leer")
      #expect(Language.inEnglish(complaint) == "a.csv: line 2: y is empty")
    }
  }

  @Test func textThatIsTooLongIsFound() {
    let long = String(repeating: "lang ", count: 30)
    let faults = Language.standIn.withValue(["Transparent": long]) {
      let desk = Desk()
      desk.drag((10, 10))
      desk.press("e", .control)
      return desk.scene.clippedTexts
    }
    #expect(faults == ["“\(long)” is cut"])
  }

  /// Translations by their English. Of a plural's forms, the last stands for all but the first.
  static func catalogue(_ name: String) throws -> [String: String] {
    let text = try String(contentsOf: folder.appending(path: name), encoding: .utf8)
    var catalogue: [String: String] = [:]
    for entry in text.replacing("\"\n\"", with: "").split(separator: "\n\n").dropFirst() {
      var fields: [Substring: String] = [:]
      for line in entry.split(separator: "\n") where line.hasPrefix("msg") {
        let parts = line.split(separator: " ", maxSplits: 1)
        fields[parts[0]] = try JSONDecoder().decode(String.self, from: Data(parts[1].utf8))
      }
      let context = fields["msgctxt"].map { $0 + "\u{4}" } ?? ""
      catalogue[context + (fields["msgid"] ?? "")] = fields["msgstr"] ?? fields["msgstr[0]"]
      if let plural = fields["msgid_plural"] {
        catalogue[context + plural] = fields.max { $0.key < $1.key }?.value
      }
    }
    return name.hasSuffix(".pot") ? catalogue : catalogue.filter { !$0.value.isEmpty }
  }
}
