import Ink
import POSIXKit

extension Double {
  /// With the user's decimal mark while a window is open. It is for showing, never for a file.
  package func localized(places: Int) -> String { Language.number(decimal(places: places)) }
}
