import CGLib

/// Hands a PDF to the desktop's print dialog. Returns false if the desktop has none. It blocks.
///
/// - Parameter window: The X window that the dialog belongs to.
package func printThroughPortal(_ pdf: [UInt8], title: String, window: UInt) -> Bool {
  nibline_print_through_portal(pdf, UInt(pdf.count), "x11:\(String(window, radix: 16))", title) != 0
}
