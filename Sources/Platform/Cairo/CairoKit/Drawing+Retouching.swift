import Document
import Ink

extension Drawing {
  /// The edit that hides or crops `area`.
  ///
  /// A picture's pixels are overwritten. An opened image's are not in the drawing, so it gets a
  /// blackout, which whatever writes the image obeys. A cropped picture gets a new id, by which the
  /// marks that were made before the crop can be told from later ones.
  package func edit(_ kind: Retouch.Kind, _ area: Rect) -> Edit {
    edit(for: Retouch(kind, area, newID: lastID.next))
  }

  package func edit(for retouch: Retouch) -> Edit {
    var edit = Edit()
    let area = retouch.area
    if retouch.kind == .crop {
      guard let picture = pictureToCrop(to: area), var cropped = picture.cropped(to: area) else {
        return edit
      }
      cropped.id = retouch.newID
      edit = Edit(removed: [picture], added: [cropped])
    } else {
      for item in items(in: area) {
        guard let remains = item.remains(after: .inside(area)) else { continue }
        edit.removed.append(item)
        edit.added += remains
      }
    }
    if retouch.kind == .hideOnImage, let box = backdrop?.bounds.intersection(area.integral),
      !box.isEmpty
    {
      var blackout = Item(blackoutOf: box)
      blackout.id = retouch.newID
      blackout.level = Item.blackoutLevel
      edit.added.append(blackout)
    }
    edit.retouch = retouch
    return edit
  }
}
