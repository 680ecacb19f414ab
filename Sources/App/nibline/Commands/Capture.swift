import Desktop
import Formats
import POSIXKit
import Signing

extension Subcommand {
  private static let outputs: Option = .output(
    "Write the signature here; the extension gives the format", occurrence: .repeated)
  private static let saveName: Option = Option(
    "save", value: "NAME", "Keep it as a saved signature")
  private static let prompt: Option = Option("prompt", value: "TEXT", "The words above the pad")
  private static let fullScreen: Option = Option("fullscreen", "Fill the screen with the pad")
  private static let touchpad: Option = Option("touchpad", "Sign with a finger on the touchpad")

  static let capture: Subcommand = Subcommand(
    "capture", "Open just the signature pad",
    details: "Cancel ends with status 1 and writes nothing.",
    options: [outputs, .format, saveName, prompt, fullScreen, touchpad, .force]
  ) { arguments in
    let files = try arguments.values(outputs).map {
      try InkOutput($0, named: $0 == "-" ? arguments.value(.format) : nil)
    }
    let name = arguments.value(saveName)
    guard !files.isEmpty || name != nil else {
      throw UsageError("capture needs -o OUT or --save NAME")
    }
    // Whatever can be found wrong is found before anybody signs.
    if let name, let objection = SignatureStore.objection(to: name) {
      throw UsageError("--save: \(objection)")
    }
    let writer = OutputWriter(arguments)
    if let name { warn(try writer.overrule(SignatureStore().objections(toSavingAs: name))) }
    for file in files where file.path != "-" && FileStamp(path: file.path.folderPath) == nil {
      throw FileProblem(file: file.path, cause: "its folder does not exist")
    }
    CrashNote.install(version: Nibline.version)
    let isSigned = try captureSignature(
      prompt: arguments.value(prompt),
      isFullScreen: arguments.has(fullScreen), usesTouchpad: arguments.has(touchpad)
    ) { drawing in
      if let name { try SignatureStore().save(drawing.items, as: name) }
      for file in files { try file.write(Work(drawing, isSignature: true), by: writer) }
    }
    guard isSigned else { throw Failure("cancelled") }
  }
}
