import POSIXKit
import TestSupport
import Testing

@testable import Signing

@Suite struct DetailTests {
  @Test(arguments: [
    ("Full name", Detail.name), ("Name, Vorname", .name), ("Vor- und Nachname", .name),
    ("Nombre y apellidos", .name), ("Prénom", .givenName), ("E-mail address", .email),
    ("Applicant's phone", .phone), ("Straße, Hausnummer", .street), ("PLZ / Ort", .locality),
    ("City, State, ZIP", .locality), ("Code postal", .postcode), ("Adresse", .address),
  ])
  func aLabelAsksForADetail(label: String, detail: Detail) {
    #expect(Detail(askedBy: FoldedText(label).words, in: .german) == detail)
  }

  @Test(arguments: [
    "Social security number", "Tax number", "Name of bank", "Child's name", "IP address",
    "Name and address", "IBAN", "Account number", "Employer's phone", "Number", "DNI",
  ])
  func otherLabelsAskForNone(label: String) {
    #expect(Detail(askedBy: FoldedText(label).words, in: .english) == nil)
  }

  @Test(arguments: [
    "078-05-1120", "12-3456789", "4111 1111 1111 1111", "DE89 3704 0044 0532 0130 00",
    "DE89370400440532013000", "12345678Z", "Ada, SSN 078-05-1120", "1 84 12 76 451 089 46",
  ])
  func noIdentityTaxOrAccountNumberIsTaken(number: String) {
    let typed = Dictionary(uniqueKeysWithValues: Detail.kept.map { ($0, number) })
    #expect(PersonalDetails(typed: typed).isEmpty)
  }

  @Test(arguments: [
    ("Lindenstr. 4, 10969 Berlin", ["Lindenstr. 4", "10969 Berlin", "10969", "Berlin"]),
    ("1 Elm St, Salem, OR 97301", ["1 Elm St", "Salem, OR 97301", "97301", "Salem"]),
    (
      "Flat 2\n14 High St\nLeeds LS1 4AB",
      ["Flat 2, 14 High St", "Leeds LS1 4AB", "LS1 4AB", "Leeds"]
    ),
  ])
  func anAddressHasParts(address: String, parts: [String]) {
    let details = PersonalDetails(typed: [.address: address])
    #expect([Detail.street, .locality, .postcode, .city].map { details[$0] } == parts)
  }

  @Test func partsThatWereTypedComeBackAsTheyWere() {
    let typed: [Detail: String] = [
      .givenName: "Ana", .familyName: "García López", .street: "Mayor 1", .postcode: "28013",
      .city: "Madrid", .phone: "+34 600 12 34 56",
    ]
    let details = PersonalDetails(typed: typed)
    #expect(typed.allSatisfy { details[$0] == $1 })
    #expect(details[.name] == "Ana García López" && details[.address] == "Mayor 1, 28013 Madrid")
  }

  @Test func version1IsReadHoweverItWasSavedAndANewerOneIsLeftAlone() throws {
    let folder = try TemporaryFolder()
    let store = DetailStore(path: "\(folder.path)/details")
    let file = "Nibline details 1\nname = Zoë Ray\nemail = zoe@example.org\n"
    let details = PersonalDetails(typed: [.name: "Zoë Ray", .email: "zoe@example.org"])
    try store.save(details)
    #expect(try readFile("\(folder.path)/details", limit: 999) == Array(file.utf8))
    _ = try folder.write(
      Array(("\u{FEFF}" + file.replacing("\n", with: " \r\n")).utf8), to: "details")
    #expect(try store.load() == details)
    _ = try folder.write(Array("Nibline details 2\n".utf8), to: "details")
    #expect(throws: FileProblem.self) { try store.save(details) }
    try store.save(PersonalDetails())
    #expect(try listFolder(folder.path).isEmpty)
  }
}
