import Document
import Glibc
import Ink
import POSIXKit
import Signing
import Testing

@testable import Desktop
@testable import Editor
@testable import Features

private let line = String(repeating: "_", count: 50)
private let ada = ["Ada Lovelace", "12 Elm Road, 10969 Berlin", "ada@example.org", "030 1234567"]

@Suite struct DetailsTests {
  let desk = Desk()
  var file: String { desk.path(".details") }

  private func fillFirstForm() throws {
    let labels = ["Name", "Address", "Email", "Phone", "Tax number"]
    try desk.openPages([labels.map { "\($0): \(line)" }])
    for text in ada + ["078051120"] {
      desk.press(.tab)
      desk.type(text)
    }
    desk.press(.escape)
  }

  private func remember() throws {
    let typed = Dictionary(uniqueKeysWithValues: zip(Detail.kept, ada))
    try DetailStore(path: file).save(PersonalDetails(typed: typed))
  }

  @Test func nothingIsKeptWithoutConsentAndNeverATaxNumber() throws {
    try fillFirstForm()
    desk.finishJobs()
    #expect(FileStamp(path: file) == nil)
    try desk.click("Remember")
    desk.finishJobs()
    let stored = String(decoding: try readFile(file, limit: 999), as: UTF8.self)
    #expect(ada.allSatisfy { stored.contains($0) } && !stored.contains("078"))
    var status = stat()
    #expect(stat(file, &status) == 0 && status.st_mode & 0o777 == 0o600)
  }

  @Test func neverAskHolds() throws {
    try fillFirstForm()
    try desk.click("Never ask")
    desk.board.clear()
    desk.press(.tab)
    desk.type("Ada")
    desk.press(.escape)
    #expect(desk.notices.isEmpty && !desk.preferences.current.signing.asksToRememberDetails)
  }

  @Test func aSecondFormGetsThemWithOneClickAndOneUndo() throws {
    try remember()
    let labels = ["Full name", "Street", "Postcode, city", "Tel.", "E-mail", "Name of witness"]
    try desk.openPages([labels.map { "\($0): \(line)" }])
    desk.board.viewport.reveal(Rect(x: 60, y: 390, width: 400, height: 220), centered: true)
    desk.finishJobs()
    #expect(desk.items.isEmpty)
    try desk.click("Fill in 5 details")
    #expect(desk.texts == [ada[0], "12 Elm Road", "10969 Berlin", ada[3], ada[2]])
    desk.press("z", .control)
    #expect(desk.items.isEmpty)
  }

  @Test func whatIsOutOfViewIsShownBeforeItIsFilled() throws {
    try remember()
    try desk.openPages([["Words"], ["Words"], ["Email: \(line)"]])
    desk.press(.function(8))
    #expect(desk.items.isEmpty && desk.board.pageInView == 2)
    desk.press(.function(8))
    #expect(desk.texts == [ada[2]])
  }

  @Test func fieldsGetThemUnlessFullOrTooShort() throws {
    try remember()
    let fields = ["/T (Name)", "/T (Email) /MaxLen 5", "/T (Phone) /V (1)"]
    try desk.openForm(fields.map { "/FT /Tx \($0)" }, labelled: false)
    try desk.click("Fill in 1 detail")
    #expect(desk.fieldValues == ["Name": ada[0]])
  }

  @Test func theyCanBeChangedAndForgotten() throws {
    try remember()
    desk.enter(.sign)
    try desk.choose("My details…")
    desk.finishJobs()
    desk.answer("078-05-1120")
    #expect(desk.mentions("never kept"))
    desk.press("a", .control)
    desk.answer("Ada King")
    #expect(try DetailStore(path: file).load()[.familyName] == "King")
    try desk.click("See them")
    desk.finishJobs()
    try desk.click("Forget them")
    desk.finishJobs()
    #expect(FileStamp(path: file) == nil)
  }
}
