extension Tool {
  /// `PointerRouter` does the panning, as for a middle drag, so the board is left as it is.
  static let pan = Tool(
    id: "pan", title: tr("Pan"), key: "g",
    icon:
      """
      M12 3 L12 21 M3 12 L21 12 M9.5 5.5 L12 3 L14.5 5.5 M9.5 18.5 L12 21 L14.5 18.5 M5.5 9.5 L3 \
      12 L5.5 14.5 M18.5 9.5 L21 12 L18.5 14.5
      """,
    cursor: .named("grab"), prominence: nil
  ) { _, _ in .idle }
}
