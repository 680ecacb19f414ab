import CQPDF

/// libqpdf's functions, loaded on first use, or else why they could not be.
private let library: (functions: nibline_qpdf, problem: String?) = {
  var functions = nibline_qpdf()
  let problem = nibline_load_qpdf(&functions).map(String.init(cString:))
  return (functions, problem)
}()

/// Safe to call through once a `PDFFile` exists.
var qpdf: nibline_qpdf { library.functions }

var libraryProblem: String? { library.problem }

extension String {
  /// Text that libqpdf owns.
  init(borrowing text: UnsafePointer<CChar>?) { self = text.map(String.init(cString:)) ?? "" }
}
