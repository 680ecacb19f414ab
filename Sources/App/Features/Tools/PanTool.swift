import Editor

extension Tool {
  /// `PointerRouter` does the panning, as for a middle drag, so the board is left as it is.
  static let pan = Tool(
    id: "pan", title: tr("Pan"), shortcut: Shortcut("g"),
    icon:
      """
      M8.5 13.5 L8.5 6.3 C8.5 4.3 11.3 4.3 11.3 6.3 L11.3 11 M11.3 6.3 L11.3 4.8 C11.3 2.8 14.1 2.8 \
      14.1 4.8 L14.1 11 M14.1 6 C14.1 4 16.9 4 16.9 6 L16.9 11.5 M16.9 8.3 C16.9 6.3 19.7 6.3 19.7 \
      8.3 L19.7 14.5 C19.7 22.5 10.5 22.8 7.6 18.2 L4.3 13 C3.3 11.3 5.3 10 6.5 11.3 L8.5 13.5
      """,
    cursor: .named("grab"), kind: .panning
  ) { _, _ in nil }
}
