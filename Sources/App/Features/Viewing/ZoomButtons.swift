import Editor
import Ink

extension SceneContext {
  /// The buttons that show and change the zoom.
  func zoomButtons(for viewport: Viewport) -> [Button] {
    var zoom = button(ViewFeature.Name.actualSize, .flat)
    zoom.label = tr("\((viewport.zoom * 100).decimal(places: 0))%")
    return [
      button(ViewFeature.Name.zoomOut, .flat), zoom, button(ViewFeature.Name.zoomIn, .flat),
      button(ViewFeature.Name.fit, .flat),
    ]
  }
}
