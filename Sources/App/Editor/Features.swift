/// Every feature, each handed what it needs. A new one needs its folder and a line here.
///
/// Their order is that of their widgets from the back, and of their commands in menu and toolbar.
func makeFeatures(in workspace: Workspace, services: Services) -> [any Feature] {
  let board = workspace.board
  let comparison = workspace.comparison
  let drawer = workspace.drawer
  let jobs = workspace.jobs
  let notices = workspace.notices
  let popups = workspace.popups
  let stored = workspace.preferences
  let files = services.files
  let survey = DocumentSurvey(board: board, jobs: jobs) { files.document }
  return [
    ComparingFeature(
      comparison, board: board, drawer: drawer, jobs: jobs, notices: notices, services: services),
    PagesFeature(board: board, jobs: jobs, renderer: services.pages),
    FormFeature(
      files, survey: survey, board: board, focus: workspace.focus, notices: notices, popups: popups),
    WelcomeFeature(comparison, board: board, notices: notices, isWelcomed: stored[\.isWelcomed]),
    RecentFeature(files, board: board),
    survey,
    SigningFeature(
      services, survey: survey, board: board, drawer: drawer, popups: popups, notices: notices,
      focus: workspace.focus, choices: stored[\.signing]),
    SearchFeature(survey: survey, board: board, focus: workspace.focus, jobs: jobs),
    ThumbnailsFeature(board: board, drawer: drawer, jobs: jobs, renderer: services.pages),
    FileFeature(
      files, board: board, popups: popups, export: stored[\.export], pageSize: stored[\.pageSize],
      comparison: comparison),
    TextFeature(board: board),
    EditFeature(
      Copier(
        board: board, files: files, clipboard: services.clipboard, notices: notices,
        isOnPaper: stored[\.copiesOnPaper]),
      placer: PicturePlacer(in: workspace), comparison: comparison),
    PictureFeature(files, board: board, notices: notices),
    PenFeature(board: board, popups: popups, notices: notices),
    ShapeFeature(board: board),
    HoldFeature(board: board),
    ArrangeFeature(board: board, popups: popups),
    ViewFeature(board: board, comparison: comparison, popups: popups),
    LookFeature(
      board: board, paper: stored[\.paper], isDark: stored[\.isPaperDark], theme: stored[\.theme]),
    HelpFeature(popups: popups, quit: files.quit),
  ]
}
