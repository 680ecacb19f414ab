import Document

extension Item.ID: ExpressibleByIntegerLiteral {
  package init(integerLiteral number: Int) { self.init(number) }
}
