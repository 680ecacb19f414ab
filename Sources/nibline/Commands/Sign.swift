import Document
import POSIXKit
import Signing

private let document: Operand = Operand("DOC", "A PDF, PNG or JPEG file; - is standard input")
private let signature: Option = Option(
  "signature", value: "NAME|FILE", "A saved signature, an ink file or a scan",
  occurrence: .required, completion: .files)
private let page: Option = Option(
  "page", value: "PAGES", "Such as 2, 1,3-5, last or all", occurrence: .required,
  completion: .words(["all", "last"]))
private let place: Option = Option(
  "at", value: "X,Y", "The ink's top left corner, from that of the page as displayed",
  occurrence: .required)
private let width: Option = Option("width", value: "W", "The ink's width", occurrence: .required)
private let output: Option = .output("The signed copy to write")
private let formatNames: [String] = DocumentFormat.allCases.map { $0.extensions[0] }
private let format: Option = Option(
  "format", value: "NAME", "The format of OUT, if neither its extension nor DOC should choose",
  completion: .words(formatNames))

extension Subcommand {
  static let sign: Subcommand = Subcommand(
    "sign", "Put a signature on a PDF or an image",
    details: """
      Bare numbers are points on a PDF and pixels on an image; mm, cm, in and pt work too. \
      This is a drawn signature, not a certificate.
      """,
    operands: [document], options: [signature, page, place, width, output, .passwordFile, format]
  ) { arguments in
    let placement = try arguments.placement()
    let chosenFormat = try arguments.value(
      format, expecting: "one of \(formatNames.joined(separator: ", "))"
    ) { DocumentFormat(fileExtension: $0.lowercased()) }
    let inputs = [arguments[document], arguments[signature], arguments[.passwordFile]]
    guard inputs.count(where: { $0 == "-" }) <= 1 else {
      throw UsageError("only one file can come from standard input")
    }

    let ink = try findSignature(arguments[signature])
    let original = try openDocument(arguments[document], password: arguments.password())
    let placed = try placement.marks(of: ink.items, on: original)
    let signed = try original.signed(
      withMarks: placed.marks, as: arguments[output], format: chosenFormat)
    try replaceFile(arguments[output], with: signed.bytes)
    // Last, so that a failure is one line.
    warn(ink.warnings + original.warnings + placed.warnings + signed.warnings)
  }
}

extension Arguments {
  fileprivate func placement() throws(UsageError) -> Placement {
    let pages = try required(page, expecting: "like 2, 1,3-5, last or all") { PageSelection($0) }
    let corner = try required(place, expecting: "two lengths, like 72,600 or 25mm,8in") { text in
      let parts = text.split(separator: ",", omittingEmptySubsequences: false).map { Length($0) }
      return parts.count == 2 ? parts[0].flatMap { x in parts[1].map { (x: x, y: $0) } } : nil
    }
    let size = try required(width, expecting: "a length above zero, like 140 or 50mm") { text in
      Length(text).flatMap { $0.amount > 0 ? $0 : nil }
    }
    return Placement(pages: pages, x: corner.x, y: corner.y, width: size)
  }

  private func required<Value>(
    _ option: Option, expecting expected: String, parse: (String) -> Value?
  ) throws(UsageError) -> Value {
    guard let value = try value(option, expecting: expected, parse: parse) else {
      throw UsageError("missing \(option.usage)")
    }
    return value
  }
}

/// A saved name comes before a file, which `./` can still reach.
private func findSignature(_ name: String) throws -> (items: [Item], warnings: [String]) {
  let store = SignatureStore()
  if try store.names().contains(name) { return (try store.load(name), []) }
  guard name == "-" || FileStamp(path: name) != nil else {
    throw FileProblem(file: name, cause: "neither a saved signature nor a file has this name")
  }
  let result = try readSignature(at: name)
  return (result.drawing.items, result.warnings)
}
