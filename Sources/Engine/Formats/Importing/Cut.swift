import POSIXKit

/// The place at which a file ends too soon, as after a failed download or on a full disk.
struct Cut {
  /// Such as "line 3".
  var place: String?

  var warning: String {
    let lead = place.map { "\($0): " } ?? ""
    return lead + localized("the file is cut short; only the whole strokes before the cut are read")
  }

  /// For a file of which nothing can be kept.
  func problem(in file: String) -> FileProblem {
    FileProblem(
      file: file, place: place, cause: localized("the file is cut short before any stroke ends"))
  }
}
