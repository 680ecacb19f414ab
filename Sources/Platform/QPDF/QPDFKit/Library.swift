import CQPDF

/// The functions of whichever libqpdf is installed, loaded on first use, or else why there are none.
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
