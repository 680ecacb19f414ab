/// One way to answer a dialog or a notice.
package struct Answer {
  private enum Part: String, WidgetName { case answer }

  package let title: Wording
  let emphasis: Look.Emphasis
  package let action: () -> Void

  package init(_ title: Wording, _ emphasis: Look.Emphasis = .normal, action: @escaping () -> Void)
  {
    self.title = title
    self.emphasis = emphasis
    self.action = action
  }

  package func button(at index: Int, first: @escaping () -> Void = {}) -> Button {
    Button(Part.answer[index], title, emphasis) {
      first()
      action()
    }
  }
}
