import Document
import Signing

private let signatureName: Operand = Operand("NAME", "The signature's name", completion: .nothing)
private let file: Operand = Operand(
  "FILE", "An ink file, or a PNG, JPEG, HEIC, WebP, TIFF or SVG picture")
private let output: Option = .output("The file to write; its extension chooses the format")

extension Subcommand {
  static let signatures: Subcommand = Subcommand(
    "signatures", "Manage saved signatures",
    details: "They are kept in nibline/signatures under the XDG data folder, for the user alone.",
    subcommands: [
      Subcommand("list", "List the saved signatures, one a line") { _ in
        try printLines(SignatureStore().names())
      },
      Subcommand(
        "add", "Save a signature",
        details: "A scan loses its paper and is cropped to the ink.",
        operands: [signatureName, file], options: [.force]
      ) { arguments in
        let replacing = try OutputWriter(arguments).overrule(
          SignatureStore().objections(toSavingAs: arguments[signatureName]))
        let result = try readSignature(at: arguments[file])
        try SignatureStore().save(result.drawing.items, as: arguments[signatureName])
        warn(replacing + result.warnings)
      },
      Subcommand(
        "export", "Write a saved signature to a file",
        details: "PNG, SVG and PDF pictures hold no timing or pressure; the other formats do.",
        operands: [signatureName], options: [output, .format, .force]
      ) { arguments in
        let target = try InkOutput(arguments[output], named: arguments.value(.format))
        let ink = Drawing(items: try SignatureStore().load(arguments[signatureName]))
        try target.write(Work(ink, isSignature: true), by: OutputWriter(arguments))
      },
      Subcommand("remove", "Delete a saved signature", operands: [signatureName]) { arguments in
        try SignatureStore().remove(arguments[signatureName])
      },
    ])
}
