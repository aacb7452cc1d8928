### This translation was made by a language model, and corrections are welcome (see CONTRIBUTING.md).
###
### Sudoku = ナンプレ
### puzzle = 問題
### board, grid = 盤面
### cell = マス
### row, column, box = 行, 列, ブロック
### house = ユニット
### line (a row or a column) = ライン
### region = エリア
### digit = 数字
### clue, given = 初期数字
### candidate = 候補
### note = メモ
### solution = 解 (the one that is shown: 答え)
### technique = 解法
### sees = 見える
### naked, hidden single = ネイキッドシングル, 隠れシングル
### pair, triple, quad = 二国同盟, 三国同盟, 四国同盟
### fin = ヒレ
### pivot, pincer = 軸, 翼
### strong, weak link = 強リンク, 弱リンク
### chain, loop = チェーン, ループ
### almost locked set = ALS
### cage, sum, combination = ケージ, 合計, 組み合わせ
### variant = 変則ナンプレ
### stall = 長考

## The language

language-name = 日本語
first-weekday = 7
language = 言語 · Language
language-not-loaded = この言語をダウンロードできませんでした。接続を確認するか、ページを読み込み直してから、もう一度選んでください。

## Common words

cancel = やめる
close = 閉じる
ok = OK
size = サイズ
other-size = ほかのサイズ
level = 難易度
higher-level = 難易度を上げる
solved = クリア
play = 遊ぶ
tell-more = もっと詳しく
name = Sparkdoku
nothing-generated = 条件に合う問題が見つかりませんでした。もう一度お試しください。
no-file-chosen = ファイルが選ばれていません
menu = メニュー
mistakes = ミス
pause = ポーズ
undo = 戻す
hint = ヒント
nothing-selected = 盤面、マスは未選択
lesson = レッスン
back = 戻る
export = 書き出す
puzzle-refused = この問題は遊べません：{ $reason }。
not-opened = 開けませんでした：{ $cause }。
choice-option = { $choice }：{ $option }
figure = { $name }：{ $value }
size-name = { $side }×{ $side }
level-easy = 初級
level-medium = 中級
level-hard = 上級
level-expert = 難問
level-master = 達人
level-extreme = 極限
level-beyond = 極限+
level-unrated = 難易度なし
level-unchecked = 未確認
cell-name = r{ $row }c{ $column }
cell-spoken = { $row }行{ $column }列
list-comma = { $first }、{ $next }
cell-empty = 空き
previous-link = 前のリンク
next-link = 次のリンク
mistake-count = ミス{ $count }回
per-cent = { $share }%
automatic-notes = 自動メモ
kind = 種類
kind-classic = 標準
kind-mixed = 複合ルール
kind-fog = 霧
kind-published = 独自ルール
variant-name =
    { $variant ->
        [killer] キラー
        [jigsaw] ジグソー
        [diagonal] 対角線
        [windoku] ウィンドウ
        [thermo] サーモ
        [arrow] アロー
        [kropki] クロプキ
        [xv] XV
        [even-odd] 偶数奇数
        [anti-knight] アンチナイト
        [anti-king] アンチキング
        [non-consecutive] 非連続
        [whispers] ウィスパー
        [renban] 連番
        [sandwich] サンドイッチ
        [full-kropki] 全クロプキ
        [full-xv] 全XV
        [entropic] エントロピー
        [zipper] ジッパー
        [region-sum] 等和ライン
        [palindrome] 回文
        [between] ビトウィーン
        [quadruple] クアドラプル
        [x-sum] Xサム
        [skyscraper] ビル
        [fog] 霧
       *[little-killer] リトルキラー
    }
previous-kind = 前の種類
next-kind = 次の種類

## Backup

storage-warning = ゲームを残すには
about-storage = このブラウザでは、ゲームや成績が削除されることがあります。Safariでは、7日間アクセスしないと削除されます。残すには、Sparkdokuをインストールするか、データを書き出してください。
how-to-install = ブラウザのメニューで「ホーム画面に追加」「Dockに追加」「インストール」のいずれかを選びます。その後、書き出したデータをそちらで読み込んでください。
install = インストール
export-too-large = 上限の256 MBを超えるため、先に途中のゲームをいくつか削除してください
bad-game = ゲーム{ $number }：{ $cause }
exported = ゲーム、成績、設定を書き出しました。
not-exported = 書き出せませんでした：{ $cause }。
imported =
    { $count ->
        [0] このファイルのゲームは、すべて保存済みです。
       *[other] { $count }件のゲームを読み込みました。
    }
settings-not-imported = この端末で設定を変更済みのため、ファイルの設定は読み込みませんでした。
import-stopped = 保存に失敗したため、読み込みを中止しました。やり直しても問題ありません。
not-imported = 読み込めませんでした：{ $cause }。

## Cages

sum-heading = { $count }マスで{ $sum }
sum-short = { $count }マス{ $sum }
no-cage-selected = ケージを選ぶと組み合わせを表示
selection-sum = この{ $count }マスの合計は{ $sum }です
selection-no-sum = この{ $count }マスの合計は不明です
about-combinations = 組み合わせを押すと、線を引いて消せます。
cage-heading = ケージ：{ $sum }
diagonal-heading = 斜め：{ $sum }
arrow-heading = { $tip }への矢印
arrow-heading-with-sum = { $tip }への矢印：{ $sum }
sandwich-row = { $number }行目
sandwich-column = { $number }列目
sandwich-heading = { $line }：{ $low }と{ $high }の間の合計は{ $sum }
empty-sandwich = { $low }と{ $high }は隣り合います。
next-sum = ここの次の合計へ、{ $count }個中{ $number }個目を表示中
no-combination = 盤面の数字に合う組み合わせはありません。
no-combination-short = 合う組み合わせなし
many-combinations = 組み合わせが多すぎます。{ $count }通り以下になると表示します。
many-combinations-short = 組み合わせが多すぎます
about-totals = 行、列、ブロックを丸ごと選ぶと、合計を表示します。
about-cages = ケージ内の数字は重複せず、合計がケージの数になります。ケージを丸ごと選ぶと、合計を表示します。
strike-out = { $digits }を消す
more-combinations = ほかの組み合わせ、{ $count }ページ中{ $page }ページ目

## Daily

next-daily = 次の日替わり
daily = 日替わり
streak =
    { $days ->
        [0] 毎日1問解いて、連続記録を作りましょう。
       *[other] { $days }日連続でクリア中です。
    }
calendar-month = { $year }年{ month-name }
daily-date = { month-name }{ $day }日 { weekday-name }
days-in-a-row = { $days }日連続
continue-daily = 続きから
daily-solved-in = { $time }でクリア
days-solved-in = { month-name }のクリア日数
dailies-solved = クリアした問題
calendar-day =
    { $begun ->
        [0] { month-name }{ $day }日{ weekday-name }、クリア{ $solved }問
       *[other] { month-name }{ $day }日{ weekday-name }、クリア{ $solved }問、途中{ $begun }問
    }
play-today = 今日の問題を遊ぶ：{ $level }
continue-today = 今日の問題の続き：{ $level }
month-name = { $month }月
weekday-name = { weekday-short }曜日
weekday-short =
    { $weekday ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }
previous-month = 前の月
next-month = 次の月
daily-variant = この日の変則：{ $kind }
short-link = 短縮リンク
about-short-link = このリンクには問題が入っていません。問題はSudokuPadのサーバーにあります。
download = { $site }からダウンロード
downloading = { $site }からダウンロード中…

## Editor

editor = 問題を入力
blank = 空欄
clear = 全消去
solve = 解く
hide = 隠す
draft-replaced = 入力中の盤面をこの盤面に置き換えました。「戻す」で元に戻せます。
draft-brought-back = 以前の盤面です。もう一方も残っていて、「戻す」で順に切り替わります。
draft-not-imported = 別の問題を入力中のため、ファイル内の入力途中の問題は読み込みませんでした。必要なら「全消去」してから、もう一度読み込んでください。
next-fix = 次へ
fix = 修正
draft-empty = 初期数字を1行ずつ入力します。空欄はスペースか0です。
draft-unique = 解は1つです。難易度は「{ $level }」です。
draft-unique-beyond = 解は1つですが、仮置きが必要です。
draft-unique-grading = 解は1つです。難易度を判定中…
draft-begun = 初期数字は今{ $clues }個で、解は複数あります。
draft-several = 解が複数あり、色付きのマスが決まりません。初期数字の入力漏れ、間違い、位置のずれかもしれません。
draft-no-fix = 解がなく、1か所の入力ミスでは説明できません。
draft-checking = 確認中…
draft-change =
    解がありません。修正案{ $number }/{ $count }：
    { $cell }は{ $typed }ではなく{ $digit }です。
draft-change-several =
    解がありません。修正案{ $number }/{ $count }：{ $cell }の候補は{ $digits }です。
    元の問題を確認してください。「修正」で{ $digit }、「次へ」で別の案。
draft-move =
    解がありません。修正案{ $number }/{ $count }：
    { $cell }の{ $typed }は{ $to }に入ります。
draft-remove =
    解がありません。修正案{ $number }/{ $count }：
    { $cell }の{ $typed }は間違いか余分です。
draft-cell-slip = 入力ミスの可能性
draft-cell-undecided = 未確定
draft-cell-blank = 空欄
draft-cell-region = { $cells }のエリア
photo = 写真
photo-spoken = 盤面の写真
photo-doubts = 「?」の{ $count }マスを確認してください。
photo-other-grids = 盤面が複数あるため、最大のものを読み取りました。
digit-kind = この数字
kind-clue = 初期数字
kind-entry = 自分の記入
next-doubt = 次の「?」
next-doubt-spoken = 次の不確かなマス
draft-cell-entry = 自分で記入した{ $digit }
draft-cell-doubtful = 読み違いの可能性
tool = 入力
tool-digits = 数字
tool-cages = ケージ
tool-regions = エリア
diagonals = 対角線
about-regions = エリアの中からドラッグすると、ほかのエリアのマスも取り込んで広がります。最後のエリアは描かなくてもかまいません。
digit-keys = キー：Zで数字、Xでケージ、Cでエリア、Vで対角線。
cage-keys = キー：Shiftと矢印でケージを描きます。スペースで次の空きマスへ進み、Deleteでケージを消します。
region-keys = キー：Shiftと矢印でエリアを描きます。スペースで次の空きマスへ進み、Deleteでエリアを消します。
draft-no-cages = ケージのマスをなぞってから、合計を入力します。
draft-no-regions = エリアごとにマスをなぞります。
draft-no-sum = { $cell }のケージの合計を入力してください。
draft-impossible-sum =
    { $count ->
        [1] { $cell }のケージ：{ $sum }という数字は使えません。
       *[other] { $cell }のケージ：異なる{ $count }個の数字で合計{ $sum }は作れません。
    }
draft-wrong-total = 合計の総和が{ $total }ですが、{ $due }になる必要があります。
draft-in-pieces = { $cell }の枠がつながっていません。消して描き直してください。
draft-small-region = { $cell }のエリアは、{ $side }マスのうち{ $count }マスしかありません。
draft-no-region = エリアに入っていないマスが{ $count }個あります。
draft-uncaged =
    { $count ->
       *[other] まだ解が複数あります。ケージに入っていないマスが{ $count }個あります。
    }
draft-variant-several = 解が複数あります。初期数字、枠、対角線の入力漏れ、間違い、位置のずれかもしれません。
draft-variant-unsolvable = 解がありません。初期数字、合計、枠を確認してください。

## Flags

flags-about = 最後に花火が上がるナンプレです。フラグなしでは、保存したゲームを開きます
flag-size = このサイズで新しいゲームを始めます：4、6、8、9、10、12、16
flag-level = この難易度で新しいゲームを始めます：easy、medium、hard、expert、master、extreme
flag-variant = この変則ルール（複数も可）で新しいゲームを始めます：killer、jigsaw、diagonal、windoku、thermo、arrow、kropki、xv、even-odd、anti-knight、anti-king、non-consecutive、whispers、renban、sandwich、little-killer、full-kropki、full-xv、entropic、zipper、region-sum、palindrome、between、quadruple、x-sum、skyscraper、fog
flag-language = ゲームの言語をdeやjaなどに変更します
flag-seed = このシードから作られるゲームを始めます
flag-puzzle = テキストかファイルで指定した問題、リンク、問題集を遊びます
flag-base-url = 共有リンクやQRコードで開くページのアドレス
flag-data-dir = ゲームと設定を、システムのデータフォルダではなくここに保存します

## The board

working = 問題を準備中
about-help = 「チェック」「ミスを取り消す」「1マス開く」と、{ $cells }マスを超える「仕上げる」は、手助けとして数えます。
limit-title = 3回ミスしました
limit-body = このまま最後まで解けますが、タイムは記録外になります。
go-on = 記録外で続ける
hints = ヒント
link-damaged = リンクが壊れています
not-offered = 4×4と6×6の問題は、初級、中級、上級のみです。
not-generated = 問題を作れませんでした：{ $cause }。
variant-refused = この問題は遊べません：読み取ったルールでは、{ $reason }。
forked = このゲームは別のウィンドウでも遊ばれました。両方を「マイゲーム」に保存しています。
played-on-both = このゲームはこの端末でも続きがプレイされていました。盤面は今開いた方で、もう一方は「{ games }」にあります。
unranked = 記録外
unranked-by-setting = 「{ show-mistakes }」が数字を入れたときより多くを表示するため、このゲームは記録外になりました。
time = 時間
paused = ポーズ中
resume = 再開
mode = モード
redo = 進む
erase = 消す
more = その他
game-damaged = データが壊れています
bad-rules = ルールが別のサイズ用です
bad-move = { $number }手目が問題と合いません
bad-puzzle = 問題の{ $reason }
kind-of-game = { $size }{ $level }
kind-of-daily = 日替わり・{ month-short }{ $day }日・{ $puzzle }
kind-of-variant = { $kind }・{ $level }
sized-variant = { $size }・{ $kind }
month-short = { $month }月
standing-automatic-notes = 自動メモ
standing-helped = 手助けあり
standing-unranked = 記録外
paint-orange = オレンジ
paint-turquoise = 水色
paint-green = 緑
paint-yellow = 黄色
paint-violet = 紫
paint-pink = ピンク
cell-in-fog = 霧の中
paint-grey = 灰色
paint-lime = 黄緑
paint-blue = 青
cell-given = 初期数字
cell-notes = メモ{ $digits }
cell-corner-notes = 隅のメモ{ $digits }
cell-centre-notes = 中央のメモ{ $digits }
cell-note-colour = メモの{ $digit }は{ $colour }
cell-wrong = 間違い
cell-clashing = ルール違反
cells-selected = { $count }マス選択中
status-daily = 日替わり{ $month }/{ $day }
status-daily-unranked = { $month }/{ $day }・記録外
mistakes-of-limit = { $count }/{ $limit }
verdict-fine = ここまで間違いはありません
verdict-no-clash = 矛盾はありません。解は不明です
verdict-wrong = 間違いが{ $count }個あります
verdict-went-back = { $count }手戻りました
verdict-erased = 間違いを{ $count }個消しました
verdict-full-but-wrong = 埋まりましたが、不正解です
verdict-bookmarked = 「その他」からしおりに戻れます
verdict-not-only-singles = まだ難しい手が残っています
verdict-finish-blocked = まだです：間違った数字があります
verdict-already-right = その数字は正解です
status-notes-hidden = メモ非表示
choose-note-to-colour = 色を付けるメモの数字を押します
verdict-given-up = 降参しました。これが答えです
mode-digit = 数字
mode-notes = メモ
mode-corner = 隅
mode-centre = 中央
mode-colour = 色
mode-pen = ペン
key-spoken = { $symbol }、残り{ $remaining }個
key-remaining = 残り{ $count }
colour-the-cell = マス
colour-a-note = メモ
colour-this-note = メモ{ $digit }
more-notes = メモ
more-bookmark = しおり
more-help = 手助け
more-game = このゲーム
fill-notes = メモを記入
fill-notes-effect = 各マスに入りうる数字をすべて
check = チェック
check-effect = 間違った数字に印を付けます
check-clashes-effect = ルール違反の数字に印を付けます
go-back = ミスを取り消す
go-back-effect = 間違いのない最後の局面へ
restart = 最初から
restart-effect = 入力を消します。時間は継続
hide-notes = メモを隠す
show-notes = メモを表示
hide-notes-effect = 隠してもメモは残ります
bookmark = しおりを挟む
bookmark-effect = この局面を覚えておきます
return = しおりへ戻る
return-effect = しおりの局面に戻ります
reveal = 1マス開く
reveal-effect = 選んだマスに正解を入れます
finish = 仕上げる
finish-effect = 残りが簡単な手だけなら埋めます
give-up = 降参する
give-up-effect = 答えを表示します
give-up-question = 降参しますか？
about-giving-up = 答えが表示され、このゲームはクリアになりません。
show-solution = 答えを見る
keep-playing = 続ける
next-puzzle = 次の問題
result-faster = いつもの{ $usual }より{ $gap }速いタイムです。
result-slower = いつもの{ $usual }より{ $gap }遅いタイムです。
result-as-usual = いつもとまったく同じタイムです。
result-shared = Sparkdoku（{ $game }）を{ $time }でクリアしました
hint-count = ヒント{ $count }回
result-solved-before = プレイ済み
result-given-up = 降参のため未クリア
result-unchecked = 盤面は埋まり、矛盾はありません。作者の独自ルールは確認できませんでした。
result-first = この種類で初クリア
result-best = 自己ベストを{ $gain }更新
result-streak = 連続記録
result-setter-says = 作者より：「{ $message }」
attempts =
    { $count ->
        [0] 解を検証し、難易度を判定中
       *[other] { $count }問目を試作中
    }

## Help

about = 情報
third-party = サードパーティライセンス
learn-the-rules = 4×4で覚える
help = ヘルプ
rule-fill = すべての空きマスに数字を入れます。
rule-no-repeat = 行、列、ブロックに同じ数字は入りません。
rule-one-solution = 解は必ず1つだけです。
help-row = { $action }：{ $keys }
help-device = 操作方法
help-touch = タッチ
help-keyboard = キーとマウス
help-digit-touch = マスをタップしてから、数字キーをタップします。同じ数字をもう一度押すと消えます。
help-digit-first-touch = 数字キーをタップしてから、入れるマスをタップします。
help-marks = メモと色
help-marks-touch = 数字キーの上でモードを選んでから、キーをタップします。
help-select-several-touch = 1本の指でマスをなぞります。
help-zoom-touch = 盤面を2本の指でピンチします。
help-pan = 拡大した盤面を動かす
help-pan-touch = 2本の指でドラッグします。
help-pan-keys = 右ドラッグ
help-double-tap = ダブルタップ
help-double-tap-touch = 数字なら、同じ数字をすべて選択します。メモが1つのマスなら、その数字を入力します。
help-long-press = 長押し
help-long-press-touch = 選択するだけです。指を置いたままでも数字は入りません。
help-pen-touch = 中心どうしか角どうしをなぞると線、マスをタップすると丸、もう一度でバツになります。
help-selecting = 選択
help-writing = 入力
help-game = ゲーム
help-move = 移動
help-move-keys = 矢印キー
help-select-several = 複数選択
help-select-several-keys = ドラッグ、Shift、Ctrl
help-select-equal = 同じ数字を選択
help-select-equal-keys = ダブルクリック
help-digit = 数字を入力
help-digit-keys = 数字・英字キー
help-note = メモ
help-note-keys = Shift+数字
help-centre-note = 中央メモ（使用時）
help-centre-note-keys = Ctrl+数字
help-colour = 色
help-colour-keys = Ctrl+Shift+1–9
help-mode = モード切替
help-mode-keys = スペース、Z X C V
help-pen = ペン（「その他」でオン）
help-pen-keys = B
help-pen-line = マスを結ぶ線
help-pen-line-keys = 中央からドラッグ、Shift+矢印
help-pen-diagonal = 斜めの線
help-pen-diagonal-keys = Shift+Home、End、PgUp、PgDn
help-pen-edge = 辺に沿う線
help-pen-edge-keys = 角からドラッグ、Ctrl+矢印
help-pen-circle = 丸、バツ
help-pen-circle-keys = マスをクリック、Enter
help-pen-edge-cross = 辺のバツ
help-pen-edge-cross-keys = 辺をクリック、Ctrl+Shift+矢印
help-erase = 消す
help-erase-keys = Delete、Backspace、0
help-undo = 戻す、進む
help-undo-keys = Ctrl+Z、Ctrl+Y
help-hint = ヒント
help-hint-keys = ?
help-zoom = ズーム
help-zoom-keys = ホイール、ピンチ、+、−
help-rules = 変則ルール
help-rules-keys = R
help-pause = ポーズ、新規、その他
help-pause-keys = P、N、M
help-paste = 貼り付け、開く、コピー
help-paste-keys = Ctrl+V、O、C
help-mac = Macでは
help-mac-keys = Cmd+Z、V、O、C
help-buttons = ボタンへ移動
help-buttons-keys = Tab
help-close = 閉じる、選択解除
help-close-keys = Esc
about-version = Sparkdoku { $version }。Bevy、Hanabi、eguiで作られています。
about-licence = MITまたはApache 2.0ライセンスのフリーソフトウェアです。
about-translations = 英語からの翻訳は言語モデルによるもので、誤りがあるかもしれません。
help-colour-note = メモ1つに色
help-colour-note-keys = Vを2回、数字、1–9
help-only-note = 唯一のメモを確定

## Hints

searching = 一番やさしい手を探しています…
apply = 適用
list-and = { $first }、{ $last }
list-and-more = { $first }など
hint-wrong-heading = 間違った数字が{ $count }個あります
hint-wrong = 直すまでは、確実に進められません。
hint-look-again = 見直しましょう
hint-check-cells = { $cells }を確認してください。
hint-erase-heading = 消して進みましょう
hint-erase = { $cells }の正解は別の数字です。
hint-lost-note-heading = メモが足りません
hint-lost-note = 正解の数字がメモから消えているマスが1つあります。
hint-check-notes = { $cell }のメモを確認してください。
hint-restore-heading = メモを戻しましょう
hint-restore = { $cell }のメモから、正解の{ $digit }が消えています。
hint-stale-heading = 古いメモがあります
hint-stale = 今はもうない数字によって消された候補が、抜けたままです。「適用」で補充します。
hint-no-step-heading = 説明できる手がありません
hint-no-step = ここで Sparkdoku が使えるルールからは、簡単な手が見つかりません。作者のルールを読み直すか、先へ進んで数字を1つ表示してください。
hint-will-reveal = { $cell } を見てください。次にその数字を表示します。
hint-revealed = 解では、{ $cell } は { $digit } です。
no-hints-unchecked = この問題には解が付いておらず、Sparkdoku が知らないルールもあるため、ヒントはありません。
hint-where-heading = 注目する場所
hint-which-digit =
    { $count ->
        [1] { $cells }を見てください。どの数字が決まりますか？
       *[other] 手がかりは{ $cells }にあります。どの数字が決まりますか？
    }
hint-what-goes =
    { $count ->
        [1] { $cells }を見てください。何を除外できますか？
       *[other] 手がかりは{ $cells }にあります。何を除外できますか？
    }
hint-link-number = リンク{ $number }/{ $count }
hint-stage-number = ヒント{ $number }/3
hint-next-caption = 次に見る場所

## Import

open = 開く
about-opening = 盤面にファイルをドロップしても開けます。
text-too-large = テキストが問題の上限の16 MBを超えています
collection = 問題集
next-unsolved = 次の未クリア
solved-mark = ✓クリア
paste = 貼り付け
paste-effect = コピーした問題、リンク、画像
open-file = ファイルを開く
open-file-effect = 問題、問題集、写真
take-photo = 写真を撮る
take-photo-effect = 紙の問題を、解きかけでも
reading-picture = 画像を読み取っています。画像はこの端末の外には送られません。
picture-no-grid = 画像に問題が見つかりませんでした。盤面全体が明るくはっきり写った画像で試してください。
picture-other-size = 画像の盤面は{ $rows }×{ $columns }マスですが、読み取れるのは9×9と6×6だけです。盤面全体を写すか、問題を入力してください。
picture-too-large = 画像が上限の{ $megapixels }メガピクセル、{ $megabytes } MBを超えています。切り抜くか、小さいサイズで撮ってください。
picture-damaged = 画像が壊れているか、ここでは読めない形式です。PNGかJPEGで保存して、もう一度試してください。
type-in = 手で入力
type-in-effect = 紙の問題を、ミス確認付きで
collection-effect = 前回開いた一覧
puzzle-count = { $count }問
unreadable-count = { $count }問は読み込み不可
collection-row = { $number }、{ $puzzle }、{ $mark }
begun = 途中
drawings-not-read = ご注意ください：{ $warning }。

## My games

about-solved-games = 最新の50件まで保存されます。解いたゲームを選ぶと振り返れます。
about-games = 1手でも進めたゲームは、離れてもここに残ります。日替わりは必ず残ります。
no-unfinished-games = 途中のゲームはありません。始めたゲームは、終わるまでここに残ります。
no-finished-games = 問題をクリアすると、ここで一手ずつ振り返れます。
remove = 削除
keep = 残す
games = マイゲーム
game-given-up = 降参
unfinished = 途中
finished = 終了
remove-question = { $game }を削除しますか？
cells-left = 残り{ $count }マス
open-solved-game = 振り返る
on-the-board = プレイ中
all-kinds = 全種類

## New game

start = 開始
game-is-kept = 今のゲームは「マイゲーム」に残ります。
new-game = 新規ゲーム
about-easy-4x4 = 初期数字は8個です。
about-medium-4x4 = 初期数字は6個です。
about-hard-4x4 = 初期数字は最少の4個です。
about-easy = 数字の入る場所を探すだけで解けます。
about-medium = ネイキッドシングルや候補のロックが必要です。
about-hard = 二国・三国・四国同盟が必要です。
about-expert = フィッシュ、ウィング、レクタングルが必要です。
about-master = チェーンやALSが必要です。
about-extreme = フォーシングチェーンが必要です。
about-easy-variant = 印を1つずつ見れば解けます。
about-medium-variant = メモと、印による候補の絞り込みが必要です。
about-hard-variant = 複数の印やユニットを合わせて考えます。
about-expert-variant = フィッシュ、ウィング、難しい計算が必要です。
mix-kinds = 組み合わせる
more-kinds = ほかの種類
about-mixing = { $most }種類まで選べます。
mix-is-full = 盤面が読みにくくなるため、組み合わせは{ $most }種類までです。先に1つ外してください。
about-mix = { $mix }：{ $rules }
classic-rule = 行、列、ブロックに同じ数字は入りません。
variant-rule =
    { $variant ->
        [killer] ケージ内の数字は重複せず、合計がケージの数になります。
        [jigsaw] ブロックの代わりに、不規則な形のエリアを使います。
        [diagonal] 2本の対角線にも、各数字が1つずつ入ります。
        [windoku] 色付きの窓にも、各数字が1つずつ入ります。
        [thermo] 温度計の数字は、球部から先へ順に大きくなります。
        [arrow] 矢印上の数字の合計が、丸の中の数字になります。
        [kropki] 白い点をはさむ数字は差が1、黒い点では一方が他方の2倍です。
        [xv] Xをはさむ数字の合計は10、Vをはさむ数字の合計は5です。
        [even-odd] 灰色の四角には偶数、灰色の丸には奇数が入ります。
        [anti-knight] チェスのナイトが1手で動けるマス同士に、同じ数字は入りません。
        [anti-king] 角で接するマス同士に、同じ数字は入りません。
        [non-consecutive] 辺で接するマス同士に、連続する数字は入りません。
        [whispers] 緑の線で隣り合う数字の差は5以上（6×6では3以上）です。
        [renban] 紫の線には、連続する数字が順不同で入ります。
        [sandwich] 枠外の数は、その行や列で最小と最大の数字にはさまれた数字の合計です。
        [full-kropki] 白い点をはさむ数字は差が1、黒い点では一方が他方の2倍です。点はすべて示されています。
        [full-xv] Xをはさむ数字は合計が10、Vでは5です。XとVはすべて示されています。
        [entropic] 薄だいだい色の線で連続する3マスには、小、中、大の数字が1つずつ入ります。
        [zipper] 薄紫の線では、点から同じ距離にある2マスの合計が、点のマスの数字になります。
        [region-sum] { rule-text-RegionSum }
        [palindrome] { rule-text-Palindrome }
        [between] { rule-text-Between }
        [quadruple] { rule-text-Quadruple }
        [x-sum] { rule-text-XSum }
        [skyscraper] { rule-text-Skyscraper }
        [fog] 霧が印を隠し、正しい数字を入れると晴れます。ほかの印を選ばなければ、キラーになります。
       *[little-killer] 矢印付きの数は、矢印が指す斜めのマスの合計です。
    }

## The web page

page-description = 最後に花火が上がる、4×4から16×16までのナンプレです。
page-canvas = ナンプレ。矢印キーで移動、数字キーで入力、Tabでボタンへ移動します。
page-loading = 読み込み中…
page-starting = 起動中…
page-controls = 操作
page-no-connection = Sparkdokuを読み込めませんでした。接続を確認してください。
page-not-loaded = Sparkdokuを読み込めませんでした。
page-not-started = Sparkdokuを起動できませんでした。
page-stopped = Sparkdokuが停止しました。ゲームは保存されています。
page-retry = 再試行
page-needs-javascript = SparkdokuにはJavaScriptが必要です。
page-needs-simd = このブラウザは古いため、Sparkdokuを使えません。更新してください。Safariは16.4以降が必要です。
page-clipboard-needs-https = アドレスがhttpsで始まるページでしか、ブラウザが許可しません
page-no-converter = この操作に必要なデータをダウンロードできないため、接続を確認してもう一度試してください
page-needs-webgl2 = このブラウザではSparkdokuを表示できません。更新するか、設定でグラフィックアクセラレーションをオンにしてください。
page-needs-webgpu = SparkdokuにはWebGPUが必要ですが、このブラウザでは使えません。
want-pen = 線・丸・バツを描くペン
erase-pen = ペンを全消去
pen-circle = { $colour }の丸
pen-cross = { $colour }のバツ
pen-line = { $direction }への{ $colour }の線
pen-up = 上
pen-up-right = 右上
pen-right = 右
pen-down-right = 右下
pen-down = 下
pen-down-left = 左下
pen-left = 左
pen-up-left = 左上
pen-edge-line = { $edge }に{ $colour }の線
pen-edge-cross = { $edge }に{ $colour }のバツ
pen-top-edge = 上の辺
pen-right-edge = 右の辺
pen-bottom-edge = 下の辺
pen-left-edge = 左の辺

## Practice

practice = 学ぶ
welcome = 初めてですか？ルールを学ぶ
no-thanks = 今はしない
all-lessons = レッスン一覧
try-one = 練習する
try-again = もう一度
another = もう1問
skip = 飛ばす
let-me-try = やってみる
answer = 答え
list-or = { $first }や{ $next }
cell-candidates = 候補{ $digits }
the-rules = ルール
first-steps = はじめの一歩
rules-of-variants = 各種類のルール
more-techniques = その他のテクニック
start-lesson = 始める
continue-lesson = 続ける
so-many-of = { $number }/{ $count }
learnt = 修了
well-done = よくできました
all-learnt = すべて修了
all-learnt-text = このコースのレッスンをすべて終えました。どのレッスンも、いつでも練習できます。
step-of = ステップ{ $number }/{ $count }
the-rule = ルール
the-idea = 考え方
an-example = 例
rules-rows = これは完成した小さな盤面です。どの行（横）にも、1、2、3、4が1つずつ入っています。
rules-columns = どの列（縦）にも、各数字が1つずつ入っています。
rules-boxes = 太枠のブロックも同じです。ルールはこれだけです。
rules-goal = 行、列、ブロックの中で数字が重ならないように、空きマスを埋めます。勘に頼る必要はありません。
rules-cell-names = マスは位置で呼びます。このマスは{ $cell }で、{ $row }行目の{ $column }列目です。
look-at-candidates = { $nudge }小さな数字は候補、つまりそのマスにまだ入る数字です。必要なものだけを表示しています。
look-at-one-candidate = { $nudge }小さな{ $digit }は、それがまだ入るマスの印です。ほかの候補は表示していません。
chain-key = 実線の矢印は「これでなければ、あれ」、破線は「これなら、あれではない」を表します。塗った丸は真、輪は偽と仮定した候補です。
task-finding-puzzle = 問題を探しています…
task-unproven = 合っていますが、理由が違います
right-anyway = はい、正解のとおりです。すべてのルールに合っています。
wrong-breaks-rule = この盤面の追加ルールに合いません。{ $rule }
wrong-leaves-nothing = すると、{ $other }にどの数字を入れてもルールに合わなくなります。
wrong-leads-to-nothing = 今はルールに合っています。しかし、続けて決まるマスを埋めると、{ $other }に入る数字がなくなります。
finish-lesson = 完了
lesson-learnt = 修了：{ $name }
learnt-then-next = これを使う問題で遊ぶか、次のレッスン「{ $next }」に進みましょう。
play-puzzle = 1問遊ぶ
go-to-next-lesson = 次のレッスン
rule-out = 除外
place = 確定
to-practise = 要練習
start-here = まずは4×4から
cost-stalls = この解法で長考{ $stalls }回
cost-hints = この解法でヒント{ $hints }回
cost-both = この解法で長考{ $stalls }回、ヒント{ $hints }回
task-finding = 局面を探しています…
task-wrong = 違います
task-right = 正解
task-told = { $name }：答え
task-rules = 空きマスが1つだけの行、列、ブロックを探します。そのマスを選んで埋めてください。
task-rule-out = { $name }：マスを選び、除外できる数字を押してください。
task-place = { $name }：マスを選び、確定する数字を押してください。
lesson-caption = レッスン・{ $level }
rule-of-this-board = この盤面には追加のルールがあります。{ $rule }
your-answer = あなたの答え
answer-placed = { $cell }は{ $digit }？
answer-ruled-out = { $cell }は{ $digit }ではない？
wrong-filled = { $cell }はもう埋まっています。空きマスを選んでください。
wrong-clash =
    { $house ->
        [row] 同じ行の{ $peer }に、すでに{ $digit }があります。
        [column] 同じ列の{ $peer }に、すでに{ $digit }があります。
        [region] 同じエリアの{ $peer }に、すでに{ $digit }があります。
        [rule] { $peer }にすでに{ $digit }があり、この問題のルールでは、この2マスに同じ数字は入りません。
       *[box] 同じブロックの{ $peer }に、すでに{ $digit }があります。
    }
wrong-no-candidate = { $digit }はそのマスの候補ではありません。前の手で除外されています。
wrong-placed = { $cell }には{ $others }も入る可能性があり、正解は{ $digit }ではありません。
wrong-ruled-out = { $digit }は{ $cell }の正解なので、除外できません。
wrong-other-technique = 合っていますが、それが分かるのは「{ $technique }」ではなく「{ $other }」です。
wrong-unproven = 合っていますが、ここでは「{ $technique }」からは分かりません。
variants = 変則
learnt-of = { $learnt }/{ $count }修了
rule-of-variant = { $kind }のルール

## Review

review = 振り返り
replay = 再生
previous = 前へ
next = 次へ
plot = 正しい数字の数の推移
no-review = このゲームはもう保存されていないため、振り返れません。
previous-move = 前の手
next-move = 次の手
move-number = { $number }/{ $count }手目
move-made = { $number }/{ $count }手目：{ $cells }に{ $digit }
finding-number = { $number }/{ $count }
review-examining = 手順を調べています…
review-mistakes =
    { $count ->
        [0] ミスなし
       *[other] ミス{ $count }回（赤い点）
    }
review-beyond-singles =
    { $count ->
        [0] すべてシングルで決まりました。
       *[other] シングルだけでは決まらない手が{ $count }回ありました（輪）。
    }
review-stalls =
    { $count ->
        [0] 長考はありませんでした。
       *[other] 帯は、特に長く考えたところです。
    }
review-partial = 序盤の手は別の場所で進めたため、含まれていません。
review-drag = グラフをなぞると再生できます。
finding-stall = { $time }の長考
finding-easiest-step = 一番やさしい手は「{ $technique }」でした。{ $reason }
finding-wrong-digit = { $cell }の{ $digit }は間違いでした。この長考の大半の間、盤面には解がありませんでした。
finding-lost-note = { $cell }のメモから正しい数字{ $digit }を消していました。そのメモのままでは解がありませんでした。
finding-beyond-singles = { $cell }の{ $digit }はシングルだけでは決まりません
finding-hardest-step = そこまでで一番難しい手は「{ $technique }」でした。{ $reason }
finding-mistake = ミス：{ $cell }の{ $digit }
finding-clash =
    { $house ->
        [row] 同じ行の{ $peer }に、すでに{ $digit }がありました。
        [column] 同じ列の{ $peer }に、すでに{ $digit }がありました。
        [region] 同じエリアの{ $peer }に、すでに{ $digit }がありました。
        [rule] { $peer }にすでに{ $digit }がありました。この問題のルールでは、この2マスに同じ数字は入りません。
       *[box] 同じブロックの{ $peer }に、すでに{ $digit }がありました。
    }
finding-ruled-out = 「{ $technique }」で除外できました。{ $reason }
finding-guess = 簡単な解法では、二国同盟や三国同盟を使っても除外できないため、勘で入れた手でした。

## Settings

base-url = ウェブ版のアドレス（リンクとQRコード用）
no-base-url = なし：貼り付け用のコードを共有
not-an-address = アドレスはhttps://で始め、空白は入れないでください。
settings = 設定
show-mistakes = ミスの表示
entry-order = 入力の順序
sound = 音
no-sound = このSparkdokuには音がありません。
sudokupad-habits = SudokuPadと同じ操作
about-sudokupad-habits = メモは隅と中央、ミスの表示はチェック時のみになり、ペンも使えます。
mistake-limit = ミスは3回で記録外
remove-notes = 入らない数字のメモを消す
show-clock = 時間を表示
note-style = メモの位置
symbols = 大きい盤面の記号
highlight-houses = 行、列、ブロックを強調
highlight-digits = 同じ数字を強調
highlight-notes = 同じメモを強調
theme = テーマ
high-contrast = 高コントラスト
reduced-motion = 動きを減らす
interface-scale = 表示倍率
import = 読み込む
settings-play = プレイ
settings-notes = メモ
settings-input = 入力
settings-look = 表示
settings-data = データ
about-export = 「書き出す」で、すべてを1つのファイルに保存します。
about-import = 「読み込む」は、何も消さずに統合します。
mistakes-at-once = すぐに
mistakes-only-clashes = 違反のみ
mistakes-on-check = チェック時
cell-first = マスが先
digit-first = 数字が先
notes-in-grid = 固定位置
notes-in-corner-and-centre = 隅と中央
follow-system = 自動
theme-light = ライト
theme-dark = ダーク
on = オン
off = オフ
volume-low = 小
volume-medium = 中
volume-high = 大
about-automatic-notes = 自動メモは、マスに入りうる数字をすべて表示し、入力のたびに更新します。ベストタイムは別に記録されます。
left-handed = 左利き用の配置
calculator-keypad = キーの7、8、9を上段に
large-digits = 数字とメモを大きく
colour-dashes = マスの色を線の数でも示す
accent = アクセントカラー
accent-blue = 青
accent-teal = 青緑
accent-green = 緑
accent-plum = 紫

## Share

share = 共有
qr-code = QRコード
send = 送る…
paper = 用紙
puzzles = 問題数：この問題と、同種の新しい問題
per-page = 1ページの問題数
solutions = 最後に答えを付ける
print-sheets = シート
print-book = 冊子
print-title = 題名
print-no-title = ナンプレ
print-book-puzzles = 新しい問題（初級からこの難易度まで）
large-print = 大きい文字
print-progress = 作成済み：{ $done }/{ $count }問
print-too-few = 条件に合い、答えの異なる問題が{ $count }問しか見つからないため、数を減らしてください
print-no-glyph = タイトルの{ $number }文字目は印刷できないので、変えてください
print-no-font = 題名や作者名に必要なフォントをダウンロードできないため、接続を確認してください
print-paused = ポーズ中です。問題を印刷するには、再開してください。
save-pdf = PDFで保存
share-link = リンク
share-hand-off = 引継ぎ
share-text = 文字
share-print = 印刷
clues-alone = 初期数字のみ
copy-puzzle = 問題をコピー
with-your-marks = 入力した数字とメモ付き
copy-position = 局面をコピー
format-line = 1行
format-rows = 行別
format-grid = 枠付
format-pencil-marks = 候補付き
format-sdk = SDK
paper-letter = レター
paper-a4 = A4
about-link = この問題を、入力前の状態で開きます。
about-code = この問題のコードです。どのSparkdokuにも貼り付けられます。
too-long-for-code = この問題は QR コードには大きすぎます。コピーしてください。
about-hand-off = このゲームの続きを別の端末で遊べます。
about-shortened = QRコードに収めるため、古い手を省きました。{ $kept }手まで戻せます。
about-shortened-code = QRコードに収めるため、古い手を省きました。{ $kept }手まで戻せます。コピーにはすべて含まれます。
copy-link = リンクをコピー
copy-code = コードをコピー
copied = コピーしました。
not-copied = コピーできませんでした：{ $cause }。
not-shared = 送れませんでした：{ $cause }。
printed = 印刷用のPDFを保存しました。
not-printed = PDFを保存できませんでした：{ $cause }。
share-result = 結果を共有
result-copied = コピー済✓
copy-sudokupad = SudokuPadリンクをコピー
copy-sudokupad-effect = この問題をそちらで遊べます
format-cannot-hold = この形式にはこの問題のすべては入りません。SudokuPadリンクをコピーしてください
copy-fpuzzles = f-puzzlesリンクをコピー
copy-fpuzzles-effect = この問題をそちらで編集できます
copy-json = JSONでコピー
copy-json-effect = f-puzzles形式（プログラム用）

## Screen readers

spoken-region = エリア{ $number }
spoken-cage =
    { $number ->
        [0] { $cells }の合計なしのケージ
       *[other] { $cells }の合計{ $number }のケージ
    }
spoken-shading =
    { $number ->
        [0] { $cells }の色付きエリア
       *[other] { $cells }の色付きエリア{ $number }
    }
spoken-line = { $cells }を通る{ $line }
spoken-diagonal = 対角線
spoken-thermometer = 昇順の温度計
spoken-whisper = 緑の線
spoken-renban = 紫の線
spoken-palindrome = 灰色の破線
spoken-between = 両端に丸のある線
spoken-region-sum = 青い線
spoken-slow-thermometer = 球から始まるスロー温度計
spoken-dutch-whisper = オレンジの線
spoken-entropic = 薄だいだい色の線
spoken-modular = 青緑の線
spoken-parity = 赤い線
spoken-zipper = 中央に点がある薄紫の線
spoken-nabner = 黄色の線
spoken-same-difference = ピンクの線
spoken-ten-line = 灰色の点線
spoken-lockout = 両端にひし形がある線
spoken-double-arrow = 両矢印
spoken-product-cage = { $cells }のケージ、積{ $number }
spoken-smaller = { $cell }より小さい
spoken-larger = { $cell }より大きい
spoken-row-indexer = 緑のマス、行インデックス
spoken-column-indexer = 赤いマス、列インデックス
spoken-x-sum = { $side }、丸の中のXサム{ $number }
spoken-skyscraper = { $side }、四角の中のビルの数{ $number }
spoken-numbered-room = { $side }、ひし形の中のナンバールーム{ $number }
spoken-from-left = 左から
spoken-from-right = 右から
spoken-from-top = 上から
spoken-from-bottom = 下から
spoken-arrow = { $circle }の丸から{ $cells }を通る矢印
spoken-edge = { $cell }との間に{ $sign }
spoken-white-dot = 白い点
spoken-black-dot = 黒い点
spoken-x = X
spoken-v = V
spoken-numbered = { $mark }、数は{ $number }
spoken-odd = 灰色の丸、奇数
spoken-even = 灰色の四角、偶数
spoken-minimum = 隣のマスより小さい
spoken-maximum = 隣のマスより大きい
spoken-row-sandwich = 行のサンドイッチ合計{ $sum }
spoken-column-sandwich = 列のサンドイッチ合計{ $sum }
spoken-diagonal-sum = { $cells }を通る斜めの合計{ $sum }
spoken-corner = { $cells }の間に{ $digits }の丸
spoken-label = { $text } の表示あり
spoken-candidates = { $digits }のどれか

## Statistics

played = プレイ
best = 最速
no-figure = –
nothing-solved = { $group }：1問クリアすると、ここにタイムが出ます。
about-plot = 輪は、このタイムの集計に含まれないゲームです。
no-statistics = 問題をクリアすると、ここにタイムが表示されます。
of-games-begun = { $count }ゲーム中のクリア率
with-no-mistake = ミスなし
time-played = プレイ時間
total-minutes = { $minutes }分
total-hours = { $hours }時間{ $minutes }分
group-solved = クリア{ $count }
group-best = 最速{ $time }
usual-time-of = { $group }：いつものタイムは{ $time }
faster-than-at-first = 始めたころより{ $time }速い
latest-games = 最近
statistics = 成績
outcome-daily = 日替わり
longest-streak = 最長連続
day-count = { $days }日
times-with = タイムの区分
own-notes = 手動メモ

## Files, storage and the window. A cause is a polite sentence with no full stop.

clipboard-empty = クリップボードにテキストも画像もありません
newer-data = 保存データの一部は、新しいバージョンのSparkdokuのものです。変更せずに残してあります。
from-newer = 新しいバージョンのSparkdokuのデータです
no-data-folder = このシステムにはデータフォルダがありません
no-local-storage = このブラウザでは、ページがデータを保存できません
quota-full = このサイト用のブラウザの保存領域がいっぱいです
browser-refused = ブラウザが許可しませんでした。このサイトの権限を確認してください
disk-full = ディスクに空きがありません
file-missing = ファイルかフォルダが見つかりません
file-forbidden = そのファイルやフォルダを使う権限がありません
file-is-folder = ファイルではなくフォルダです
clipboard-failed = クリップボードを使えませんでした
device-failed = この端末で問題が起きました
file-too-large = ファイルが上限の256 MBを超えています
no-file-dialog = このシステムにはファイル選択ダイアログがないため、zenityか、xdg-desktop-portal-gtkなどのデスクトップポータルをインストールしてください
no-display = Sparkdokuのウィンドウを開くディスプレイが見つかりません。sparkdoku-cliはディスプレイなしで動きます。
no-gpu = Sparkdokuで使えるGPUが見つかりません。Vulkan、Metal、DirectX 12のいずれかのドライバが必要です。
no-keyboard-library = Sparkdokuのウィンドウを開くには、システムライブラリlibxkbcommon-x11が必要です。
render-failed = グラフィックスデバイスのエラーで、Sparkdokuが停止しました。ゲームは保存されています。続けるには、Sparkdokuを起動し直してください。
neither-file-nor-puzzle = そのファイルはなく、問題としても読めません（{ $cause }）
bad-parameter = リンクの「{ $name }」は使われませんでした：{ $cause }。
not-one-of = { $names }のいずれかを指定してください
not-a-number = 整数を指定してください
storage-failed = ゲームを保存できません：{ $cause }。このまま遊ぶことはできます。
save-set-aside = 保存データを読めませんでした：{ $cause }。消さずに別に残してあります。
json-cut-short = データが途中で切れています
json-foreign = Sparkdokuのデータではありません
bad-interface-scale = 表示倍率が50から200の範囲にありません
bad-volume = 音量が100を超えています
puzzle-damaged = 問題が壊れているか、途中で切れています
puzzle-too-large = 問題が大きすぎて、Sparkdokuでは開けません
plain-error-no-puzzle = 問題が含まれていません
plain-error-needs-download = この短縮リンクはダウンロードが必要なので、単独で開いてください
plain-error-not-found = 条件に合う問題が見つかりませんでした。もう一度お試しください
plain-error-impossible = このサイズではそれらのルールを組み合わせられません。1つ外してください
plain-error-mix-not-found = それらのルールがすべて必要な問題が見つかりませんでした。もう一度試すか、ルールを減らすか、難易度を変えてください
plain-error-other-xml = { plain-error-no-puzzle }
plain-error-no-puzzle-in-list = { plain-error-no-puzzle }
plain-error-syntax = { puzzle-damaged }
plain-error-last-comma = { puzzle-damaged }
plain-error-bad-constraint = { puzzle-damaged }
plain-error-bad-field = { puzzle-damaged }
plain-error-misshapen-rule = { puzzle-damaged }
plain-error-lost-clue = { puzzle-damaged }
plain-error-line-too-long = { puzzle-too-large }
plain-error-too-deep = { puzzle-too-large }
plain-error-unpacks-too-large = { puzzle-too-large }
plain-error-puzzle-too-long = { puzzle-too-large }
plain-error-too-many-drawings = { puzzle-too-large }
plain-error-damaged =
    { $source ->
        [link] { error-damaged }
       *[other] { puzzle-damaged }
    }
plain-error-other-file =
    { $kind ->
        [binary] { plain-error-no-puzzle }
       *[other] { error-other-file }
    }
plain-error-download =
    { $cause ->
        [status] { error-reply-is-no-puzzle }
        [too-large] { error-reply-is-no-puzzle }
       *[other] { error-download }
    }

## The rules of a variant

rules = ルール
set-by = 作者：{ $setter }
about-fog = 霧が問題の一部を隠しています。正しい数字を入れると晴れます。
about-recognised = この問題には解が付いていません。Sparkdoku が図と文章から読み取ったルールでは、解はちょうど1つです。
about-unrated = Sparkdoku は作者の解を知っていますが、知らないルールがあります。ミスはその解で判定し、ヒントは数字を表示するだけの場合があります。
about-unchecked = この問題には解が付いておらず、Sparkdoku が知らないルールもあります。矛盾は表示しますが、ヒントや答えの確認はできません。
base-rule =
    { $boxes ->
        [no] どの行と列にも、各数字が1つずつ入ります。
       *[yes] どの行、列、ブロックにも、各数字が1つずつ入ります。
    }

## Lessons

idea-LastCell = 空きマスが1つだけの行、列、ブロックには、足りない数字が1つあります。1から順に数えて、見つからない数字を入れます。数字を入れるたびに、その行、列、ブロックで次を探しましょう。
idea-HiddenSingle = 数字を1つと、その数字がまだないブロック、行、列を1つ選びます。同じ行、列、ブロックにすでにその数字がある空きマスを除きます。1マスだけ残れば、そこに入ります。盤面に多い数字から始めましょう。
idea-NakedSingle = 空きマスを1つ選び、同じ行、列、ブロックにある数字をすべて除きます。残った数字がそのマスの候補です。1つだけ残れば、それが入ります。数字の多い行と列が交わるマスを試しましょう。
idea-Pointing = ブロック内で、ある数字の入る場所がすべて1つの行（列）に並ぶとき、その数字は必ずそのどこかに入ります。そのため、同じ行（列）でも、ブロックの外のマスには入りません。ブロック内で2つか3つ並んだ同じメモを探しましょう。
idea-Claiming = 行（列）で、ある数字の入る場所がすべて1つのブロック内にあるとき、その数字は必ずそのどこかに入ります。そのため、同じブロックの残りのマスには入りません。ポインティングを行や列の側から見たものです。
idea-NakedPair = ユニット（行、列、ブロック）内の2マスに、同じ2つの候補だけがある形です。どちらの順でも2マスで1つずつ使うので、そのユニットのほかのマスには、どちらの数字も入りません。
idea-HiddenPair = 行、列、ブロックで、2つの数字が同じ2マスにしか入らない形です。その2マスはこの2つで埋まるので、ほかの候補は消せます。数字ごとに入る場所を数えて探しましょう。
idea-NakedTriple = 行、列、ブロック内の3マスの候補が、合わせて3つしかない形です。3マスで3つとも使い切るので、その行（列、ブロック）のほかのマスからは消せます。各マスに3つそろう必要はなく、12、23、13でも成り立ちます。
idea-HiddenTriple = 行、列、ブロックで、3つの数字が3マスにしか入らない形です。その3マスはこの3つで埋まるので、ほかの候補は消せます。入る場所が2つか3つの数字を挙げ、同じマスに集まるものを探しましょう。
idea-NakedQuad = 行、列、ブロック内の4マスの候補が、合わせて4つしかない形です。4マスで4つとも使い切るので、その行（列、ブロック）のほかのマスからは消せます。まだほとんど空いているところを探しましょう。
idea-HiddenQuad = 行、列、ブロックで、4つの数字が4マスにしか入らない形です。その4マスはこの4つで埋まるので、ほかの候補は消せます。ほとんどが空きマスで、メモだらけのところに隠れています。
idea-XWing = 2つの行で、ある数字が同じ2列にしか入らない形です。数字はその長方形の対角に入るので、どちらの列もそこで数字が決まり、列のほかのマスからは消せます。行と列を入れ替えても成り立ちます。
idea-RemotePair = 同じ2つの候補を持ち、次のマスが見える（行、列、ブロックのどれかが同じ）マスをたどります。2つの数字は交互に入ります。奇数歩離れた2マスには1つずつ入るので、両方が見えるマスには、どちらも入りません。
idea-Skyscraper = 平行な2本のラインで、ある数字の入る場所が2つずつあり、片方の端の位置がそろっている形です。そろった2マスの両方には入らないので、反対の端（屋根）のどちらかに入ります。両方の屋根が見えるマスから消せます。
idea-TwoStringKite = ある数字の入る場所が行に2つ、列に2つあり、それぞれの1つが同じブロックにある形です。ブロックには1つしか入らないので、遠い側の端のどちらかに入ります。その両端の行と列が交わるマスから消せます。
idea-TurbotFish = ある数字の入る場所が2つだけのユニット（行、列、ブロック）を2つ、場所の1つずつが互いに見えるように探します。その両方には入らないので、遠い側の端のどちらかに入ります。両端が見えるマスから消せます。
idea-XyWing = 候補が2つのマスを3つ使います。軸はXかYで、そこから2つの翼が見えます。一方の翼はXかZ、もう一方はYかZです。軸がどちらでも、翼のどちらかがZになります。両方の翼が見えるマスからZを消せます。
idea-XyzWing = 軸はX、Y、Zのどれかで、そこから「XかZ」のマスと「YかZ」のマスが見えます。3マスのどれかは必ずZです。3マスすべてが見えるマスからZを消せます。そのマスは軸と同じブロックにあります。
idea-Swordfish = 3つの行で、ある数字が同じ3列の中にしか入らない形です。3行で3列分の数字を使い切るので、列のほかのマスからは消せます。3か所のうち2か所しかない行があってもかまいません。行と列を入れ替えても成り立ちます。
idea-WWing = 「XかZ」のマスが2つあります。どこかのユニットでXの入る場所が2つだけあり、それぞれから最初の2マスの一方ずつが見えます。どちらかの場所はXなので、そこから見えるマスはZになります。最初の2マスの両方が見えるマスからZを消せます。
idea-UniqueRectangle1 = 2行、2列、2ブロックにまたがる4つの空きマスが、すべてXかYになることはありません。解は1つなのに、数字を入れ替えられてしまうからです。3つの角の候補がXとYだけなら、4つ目はどちらでもありません。
idea-UniqueRectangle2 = 2ブロックにまたがる長方形がXとYだけになると、解が2つできてしまいます。隣り合う2つの角に同じ余分な候補が1つだけあり、ほかの角にはなければ、どちらかにその数字が入ります。両方が見えるマスから消せます。
idea-UniqueRectangle4 = 2ブロックにまたがる長方形がXとYだけになると、解が2つできてしまいます。2つの角の候補はXとYだけです。残る2つの角のどちらかに必ずXが入るなら、その2つのどちらにもYは入りません。
idea-UniqueRectangle3 = 2ブロックにまたがる長方形はXとYだけにはならないので、余分な候補を持つ2つの角のどちらかに、余分な候補が入ります。それらの候補を1マスとみなします。同じユニットで二国同盟や三国同盟ができれば、その数字をほかのマスから消せます。
idea-UniqueRectangle5 = 2ブロックにまたがる長方形がXとYだけになると、解が2つできてしまいます。余分な候補が1種類だけで、向かい合う2つの角、または3つの角にあるなら、そのどれかに入ります。それらすべてが見えるマスから消せます。
idea-UniqueRectangle6 = 2ブロックにまたがる長方形で、向かい合う2つの角の候補がXとYだけです。その2行とも、または2列とも、Xはほかの場所に入りません。残る角のどちらかがXだと、4マスがXとYで埋まり、解が2つできます。よって、残る両方の角からXを消せます。
idea-HiddenRectangle = 2ブロックにまたがる長方形で、1つの角の候補がXとYだけです。その対角を通る行でも列でも、Xは長方形の中にしか入りません。対角がYだと、4マスがXとYで埋まり、解が2つできます。よって、対角はYではありません。
idea-BugPlusOne = すべての空きマスの候補が2つで、どのユニットでも各候補が2回ずつ現れると、解はないか、2つになります。1マスだけ候補が3つなら、それを防いでいるのは余った候補だけです。その行に3回現れる候補を入れます。
idea-AvoidableRectangle = ユニークレクタングルには、自分で入れた数字も使えます。3つの角にXとYがたすき掛けに入り、4つとも初期数字でなければ、最後の角でその形を完成させることはできません。2つの数字を入れ替えた別の解ができるからです。色付きの数字が自分で入れた数字です。
idea-FinnedXWing = X-Wingの片方の行で、角と同じブロックに余分な場所（ヒレ）が1つか2つある形です。ヒレに数字が入るか、X-Wingが成り立つかのどちらかです。X-Wingで消せるマスのうち、ヒレ全体が見えるマスから消せます。
idea-SashimiXWing = ヒレ付きX-Wingから、ヒレの隣の角が欠けた形です。理屈は同じで、ヒレに数字が入るか、2列の数字がこの2行に入るかのどちらかです。その2列のほかの行のマスのうち、ヒレ全体が見えるマスから消せます。
idea-EmptyRectangle = ブロック内で、ある数字の候補が1行と1列に収まっています。その数字の入る場所が2つだけで、1つがその行にあるラインを別に探します。そこに入るなら、ブロックではその列に入ります。入らないなら、遠い側の場所に入ります。両方が見えるマスから消せます。
idea-Jellyfish = 4つの行で、ある数字が同じ4列の中にしか入らない形です。4行で4列分の数字を使い切るので、列のほかのマスからは消せます。まだほとんど入っていない数字を調べましょう。行と列を入れ替えても成り立ちます。
idea-FinnedSwordfish = ソードフィッシュで、1つのブロックに余分な場所（ヒレ）がある形です。ヒレに数字が入るか、ソードフィッシュが成り立つかのどちらかです。ソードフィッシュで消せるマスのうち、ヒレ全体が見えるマスから消せます。
idea-SashimiSwordfish = ヒレ付きソードフィッシュで、ヒレのあるラインにほかの場所が1つしかない形です。ヒレに数字が入るか、3本のラインが交差する3本の数字を使い切るかのどちらかです。交差するライン上でこの形の外にあり、ヒレ全体が見えるマスから消せます。
idea-WxyzWing = ユニット内の3マスの候補が、合わせて4つあります。4つ目のマスはXかZで、3マスのXがすべて見えます。それがXなら、3マスには3つの数字が残り、どれかがZになります。4マスのZがすべて見えるマスからZを消せます。
idea-FinnedJellyfish = ジェリーフィッシュで、1つのブロックに余分な場所（ヒレ）がある形です。ヒレに数字が入るか、ジェリーフィッシュが成り立つかのどちらかです。ジェリーフィッシュで消せるマスのうち、ヒレ全体が見えるマスから消せます。
idea-SashimiJellyfish = ヒレ付きジェリーフィッシュで、ヒレのあるラインにほかの場所が1つしかない形です。ヒレに数字が入るか、4本のラインが交差する4本の数字を使い切るかのどちらかです。交差するライン上でこの形の外にあり、ヒレ全体が見えるマスから消せます。
idea-SimpleColouring = ある数字の入る場所が2つだけのユニットで、その2マスを反対の色に塗り、そこから広げます。どちらか1色がすべて正解です。同じユニットに2回現れる色は誤りです。また、両方の色が見えるマスからは、その数字を消せます。
idea-MultiColouring = 同じ数字の離れた2つのまとまりを、それぞれ別の2色で塗ります。一方のある色から他方のある色が見えるなら、それぞれの反対色のどちらかが正解で、両方の反対色が見えるマスから数字を消せます。他方の2色がともに見える色は誤りです。
idea-XChain = 1つの数字だけを追います。強リンクはユニット内に2つしかない場所を結び、一方が偽なら他方は真です。弱リンクは互いに見える場所を結びます。両端が強リンクになるよう交互につなぐと、どちらかの端が真です。両端が見えるマスから消せます。
idea-XyChain = 候補が2つのマスを、次のマスが見えるようにたどります。最初のマスがZでなければもう一方の数字になり、次のマスも順に決まります。それで最後がZになるなら、どちらかの端は必ずZです。両端が見えるマスからZを消せます。
idea-Medusa = 複数の数字にまたがるカラーリングです。マスに2つだけの候補や、ユニットに2つだけの場所を反対の色に塗り、そこから広げます。どちらか1色がすべて正解です。同じ色同士で矛盾する色は誤りです。また、どちらの色でも除外される候補は消せます。
idea-InferenceChain = マスやユニットの中で、強リンク（一方が偽なら他方は真）と弱リンク（両方が真にはならない）を交互に使って候補をつなぎます。両端が強リンクなら、どちらかの端が真です。どちらの端からも除外される候補は偽です。
idea-InferenceLoop = AIC（強弱交互のチェーン）の両端が互いを除外するとき、閉じてループになります。すると、どの弱リンクも片方の端だけが必ず真です。マス内のリンクならそのマスのほかの候補を、ユニット内のリンクならほかのマスのその数字を消せます。
idea-SueDeCoq = ブロックとラインが交わるところの2マスか3マスを選びます。互いに同じ数字を持たないライン側のマスとブロック側のマスを、マスと候補の数が等しくなるまで加えます。各数字は1回ずつ使われるので、そのラインやブロックの残りから消せます。
idea-AlsXz = ALSは、候補がマスの数より1つ多い、ユニット内のマスの組です。互いのXがすべて見える2組を選びます。どちらかの組にはXが入らないので、ほかの数字がすべて入ります。両方にある数字Zは、2組のZがすべて見えるマスから消せます。
idea-GroupedChain = 途中にグループを含むAIC（強弱交互のチェーン）です。ブロックとラインが交わるところにある数字の場所をまとめ、「このどれかに入る」と読みます。場所が多すぎるように見えても、グループなら強リンクを作れます。どちらの端からも除外される候補は偽です。
idea-GroupedLoop = 途中にグループを含むAICループです。グループは、ブロックとラインが交わるところにある数字の場所をまとめたものです。どの弱リンクも片方の端だけが必ず真なので、そのどちらの端からも除外される候補は偽です。
idea-AlsXyWing = ALS（候補がマスの数より1つ多い組）で作るXY-Wingです。中央の組が、片側にXを、反対側にYを同時に取られることはないので、どちらかの側には残りの数字がすべて入ります。両側に共通するZは、両側のZがすべて見えるマスから消せます。
idea-AlsChain = ALS（候補がマスの数より1つ多い組）をつないだものです。最初の組にZがなければ、ほかの数字をすべて使い、次の組から数字を1つ奪います。これが続き、最後の組にZが入ります。最初と最後の組のZがすべて見えるマスからZを消せます。
idea-CellForcing = マスの候補のどれか1つは真です。1つずつ仮定して、強リンクと弱リンクをたどります。どの場合も同じ結論になれば、どの候補が真でもその結論が成り立ちます。候補が3つのマスから始めましょう。
idea-HouseForcing = 行、列、ブロックで、ある数字の入る場所のどれか1つは真です。1つずつ仮定して、強リンクと弱リンクをたどります。どの場合も同じ結論になれば、どの場所が真でもその結論が成り立ちます。
idea-DynamicContradiction = ある候補を真または偽と仮定し、途中で除外した候補をすべて覚えながら、できたシングルをたどります。同じものが真にも偽にもなれば、仮定は誤りです。
idea-DynamicCellForcing = マスの候補を1つずつ仮定します。それぞれの場合で、途中で除外した結果も使えるので、普通のチェーンでは見つからないシングルが見つかります。どの場合にも出る結論は真です。
idea-DynamicHouseForcing = 行、列、ブロックで、ある数字の入る場所を1つずつ仮定します。それぞれの場合で、途中で除外した結果も使えるので、普通のチェーンでは見つからないシングルが見つかります。どの場合にも出る結論は真です。
idea-rule-Killer = 破線の枠をケージと呼びます。中の数字は重複せず、合計が隅の数になります。残り1マスになったら、その数から埋まった数字を引きます。残りが最後の数字です。
idea-rule-Jigsaw = ブロックの代わりに、太線で囲まれたエリアがあります。どの行、列、エリアにも、各数字が1つずつ入ります。数字とエリアを1つずつ選び、同じ行や列にすでにその数字があるマスを除きましょう。
idea-rule-Diagonal = 2本の対角線にも、行と同じように各数字が1つずつ入ります。対角線にまだない数字を選び、同じ行、列、ブロックにすでにその数字があるマスを除きましょう。
idea-rule-Windoku = 色付きの窓にも、ブロックと同じように各数字が1つずつ入ります。窓はこの小さな盤面には1つ、9×9には4つあります。窓にまだない数字を選び、どのマスに入れられるか調べましょう。
idea-rule-Thermo = 温度計の数字は、丸い球部から先端へ順に大きくなります。2以上増えてもかまいません。どのマスも、手前には小さい数字、先には大きい数字が入る余地を残す必要があります。
idea-rule-Arrow = 矢印上の数字の合計が、丸の中の数字になります。ほかのルールに反しなければ、同じ数字も使えます。これらのマスのうち空きが1つだけなら、合計から数字が決まります。
idea-rule-Kropki = 白い点をはさむ数字の差は1です。黒い点では、一方が他方の2倍です。点の片側が決まれば、反対側は多くても2通りです。点のない辺からは何も分かりません。
idea-rule-Xv = Xをはさむ数字の合計は10、Vをはさむ数字の合計は5です。片側の数字が決まれば、反対側も決まります。文字のない辺からは何も分かりません。
idea-rule-EvenOdd = 灰色の四角には偶数、灰色の丸には奇数が入ります。奇数の入る場所を探すときは、四角のマスも除きます。偶数なら、丸のマスを除きます。
idea-rule-AntiKnight = チェスのナイトは、縦か横に2マス進み、その脇へ1マス動きます。この位置関係のマス同士に、同じ数字は入りません。数字の入る場所を探すときは、その数字からナイトが1手で動けるマスも除きます。
idea-rule-AntiKing = 角で接するマス同士には、ブロックが違っても同じ数字は入りません。数字の入る場所を探すときは、その数字に接するマスも除きます。
idea-rule-NonConsecutive = 辺で接するマス同士に、差が1の数字は入りません。たとえば3の上下左右のマスには、2も4も入りません。
idea-rule-Whispers = 緑の線で隣り合う数字は、大きく離れています。差はこの盤面では3以上、9×9では5以上です。線上の数字が決まると、隣のマスに入る数字はわずかになります。
idea-rule-Renban = 紫の線には、2、3、4のように連続する数字が順不同で入ります。3マスの線なら、どの2つの数字も差は2以下です。
idea-rule-Sandwich = 枠外の数は、その行や列で最小と最大の数字にはさまれた数字の合計です。ここでは1と6、9×9では1と9の間です。合計が0なら、その2つは隣り合います。
idea-rule-LittleKiller = 枠外の数は、矢印が指す斜めのマスの合計です。ほかのルールに反しなければ、同じ数字も使えます。空きが1マスだけなら、合計から数字が決まります。
idea-rule-FullKropki = 白い点をはさむ数字は差が1、黒い点では一方が他方の2倍です。点はすべて示されています。点のない境界も手がかりです。3の隣なら、2、4、6は入りません。
idea-rule-FullXv = Xをはさむ数字は合計が10、Vでは5です。XとVはすべて示されています。文字のない境界も手がかりです。4の隣なら、1と6は入りません。
idea-rule-Entropic = 薄だいだい色の線で連続する3マスには、小、中、大の数字が1つずつ入ります。この盤面では1と2、3と4、5と6です。9×9では各グループが3つの数字です。線上に数字があれば、続く2マスに同じグループは入りません。
idea-rule-Zipper = 薄紫の線では、点から同じ距離にある2マスの合計が、点のマスの数字になります。中央の数字は、その線で最大です。中央とペアの片方がわかれば、もう片方もわかります。
idea-rule-RegionSum = { rule-text-RegionSum }埋まっている部分を合計します。ほかの部分の空きマスが1つなら、その合計から数字が決まります。
idea-rule-Palindrome = { rule-text-Palindrome }最初と最後のマスは同じ数字で、2番目と最後から2番目も同じです。片側の数字から、反対側の数字が決まります。
idea-rule-Between = { rule-text-Between }丸が2と5なら、線上には3と4しか入りません。最小と最大の数字は線上に入りません。
idea-rule-Quadruple = { rule-text-Quadruple }順番は自由です。丸に数字が4つあれば、ほかの数字は入りません。
idea-rule-XSum = { rule-text-XSum }最初のマスが3なら、その3を含む3マスの合計です。合計が小さければ、最初の数字も小さくなります。
idea-rule-Skyscraper = { rule-text-Skyscraper }数字をビルの高さと考えます。たくさん見える列では、手前のビルは低くなります。
idea-rule-Fog = 霧が問題の大部分を隠しています。正しい数字を入れると周りのマスが晴れ、間違った数字では晴れません。見えている部分だけで必ず次の数字が決まるので、勘は要りません。ここで霧が隠しているのはケージで、中の数字の合計が隅の数になります。
idea-ExtraHouseSingle = 対角線や窓にも各数字が1つずつ入るので、ブロックと同じように調べます。まだない数字を選び、その数字が見えるマスを除きます。1マスだけ残れば、そこに入ります。
idea-LastCellOfASum = ケージ、矢印、合計付きの斜めの並びで空きが1マスだけなら、ほかのマスを足します。合計に足りない分が、そのマスの数字です。
idea-PlacedPartner = 点、X、Vの隣や緑の線上に数字が入ると、隣のマスに入る数字はわずかになります。それを求めて、残りを除外します。印の隣に数字を入れるたびに行いましょう。
idea-OneCombination = 作り方が1通りしかない合計があります。2マスで3なら1と2、3マスで24なら7、8、9です。そのケージに、ほかの数字は入りません。とても小さい合計や大きい合計、一部が埋まったケージを探しましょう。
idea-ThermometerRange = 温度計を上へたどると、どのマスも手前のマスの最小の候補より大きくなります。下へたどると、どのマスも先のマスの最大の候補より小さくなります。長い温度計ほど多く消せます。
idea-RenbanReach = 4マスの紫の線には、連続する4つの数字しか入りません。線上に2があれば、5より大きい数字は入りません。線に数字が入るたびに、連番の範囲は狭まります。
idea-SandwichEnds = 合計が大きければ1と9の間に多くのマスが必要で、小さければ少ししか置けません。その合計を作れる最少と最多のマス数を数えます。どちら側にもその間隔を取れないマスは、1でも9でもありません。
idea-HighAndLow = 緑の線で隣り合う数字の差は5以上なので、線上に5は入らず、小さい数字（1から4）と大きい数字（6から9）が交互に並びます。1マスの大小が分かれば、線全体の大小が分かります。
idea-NoPartner = 点などの隣にある候補には、反対側に条件の合う候補が必要です。1つずつ試しましょう。相手が残っていない候補は消せます。
idea-LeastAndGreatest = 合計を作るマスのうち、1マスを除いて最小の候補を足します。除いたマスは、合計の残りより大きくはなれません。同じように、最大の候補からは下限が分かります。
idea-CageCombinations = ケージの合計になる数字の組み合わせを挙げ、マスに入れられないものを消します。残ったどの組み合わせにもない候補は消せます。ゲーム中は、ケージを選ぶと一覧が出ます。
idea-RenbanRuns = 紫の線と同じ長さの連番を挙げ、マスに入れられないものを消します。残ったどの連番にもない候補は消せます。
idea-SandwichFilling = 行や列で1と9が決まれば、その間のマスは、枠外の数を合計とするケージになります。使えるのは2から8だけで、どの組み合わせにもない候補は消せます。
idea-BetweenLine = 2つの丸を結ぶ線上の数字は、一方の丸より大きく、他方の丸より小さくなります。線上に1や9は入らず、2つの丸には、線上の数字が収まるだけの差が必要です。
idea-Quadruple = 白い丸の中の数字は、周りの4マスに必ず入ります。入るマスが1つだけの数字は、そこに決まります。丸の数字で空きマスがすべて埋まるなら、ほかの数字は入りません。
idea-GroupsInTurn = 薄だいだい色の線では小、中、大が順に並ぶので、3マスごとに同じグループになります。数字が1つ入れば、それらのマスのグループが決まり、ほかのマスからはそのグループが消えます。
idea-GroupCandidates = 数字が決まる前でも、候補からグループがわかることがあります。小の候補がなければ、線上で3つ先のマスも小ではありません。小の候補しかなければ、線上の隣のマスは小ではありません。
idea-QuadrupleDigit = 白い丸の数字は、周りの4マスのどれかに入ります。その数字が入れる場所を探します。そのすべてが見えるマスには、その数字は入りません。
idea-XSumLength = 最初の数字は、Xサムのマスの数です。候補ごとに、そのマス数での最小と最大の合計を求めます。外の数がその範囲になければ、その候補は消せます。
idea-XSumCombinations = Xサムの最初の数字が決まっているか候補が少なければ、ケージと同じように合計を作る組み合わせを挙げます。どれにも含まれない候補は消せます。
idea-XSumCases = Xサムの最初のマスの候補を順に仮定し、そのマス数で合計を作れるか調べます。どの場合にも合わない候補は消せます。
idea-SkyscraperHeight = 手前に高いビルがあると、ほかのビルを隠しすぎます。外の数が4なら、1マス目は6以下、2マス目は7以下、3マス目は8以下です。
idea-SkyscraperView = 9の後ろは何も見えません。その手前の空きマスが少なければ、並べ方を試して見える数を数えます。外の数にならない候補は消せます。
idea-SkyscraperCases = ビルの列で候補を1つ仮定し、いくつ見えるか調べます。どう埋めても外の数にならなければ、その候補は消せます。
idea-NeededDigit = ケージのどの組み合わせにも、または紫の線のどの連番にも含まれる数字は、必ずその中のどこかに入ります。その場所がすべて見えるマスには、その数字は入りません。
idea-CommonPeer = 行、列、ブロックで、ある数字の入る場所が2つか3つ残っています。そのすべてが見えるほかのマスには、その数字は入りません。この盤面では、ナイトの動きで届くマスも見えます。ほかの変則ナンプレでは、対角線やケージで見えることもあります。
idea-RuleOf45 = 行、列、ブロックの合計は、どれも45です。中に収まるケージを足して45から引くと、余ったマスの合計になります。ケージがはみ出す場合は、45を超えた分が外側のマスの合計です。
idea-SumCombinations = 矢印や合計付きの斜めの並びで、候補から合計を作る方法を試します。同じ数字も使えますが、互いに見えるマスには使えません。どの方法にも出てこない候補は消せます。
idea-PartnerChain = 2つの点にはさまれたマスには、両側に相手が必要です。両側のマスが互いに見えるなら、相手は別々の数字です。両側に同じ1つの数字しか残さない候補は消せます。
idea-NoPlaceLeft = マスにある候補が入ると仮定して、周りで何が除外されるか調べます。行、列、ブロックで入る場所のなくなる数字が出るなら、その候補は消せます。
idea-ConfinedDigit = 行、列、ブロックで、ある数字の入る場所がすべて1つのケージ内にあれば、そのケージにその数字が入ります。それを含まない組み合わせを消し、一緒に消える候補を調べましょう。
idea-LawOfLeftovers = 隣り合ういくつかの行と、同じ数のエリアには、同じ数字が入ります。そのため、エリアのうち行からはみ出すマスと、行のうちほかのエリアに属するマスには、同じ数字が入ります。一方に入らない数字は、他方にも入りません。
idea-SplitCage = 45の法則で、ケージのうち、ある行、列、ブロックの中にある部分の合計が分かることがあります。それをケージの数から引けば、残りの部分の合計です。各部分の組み合わせは、全体よりも少なくなります。
idea-InniesAndOuties = 2行の合計は90、3行なら135で、列やブロックも同じです。そこから、中に収まるケージを引きます。内側に残るマス（イニー）や、外にはみ出すマス（アウティー）は合計が分かり、ケージのように扱えます。
idea-SandwichCases = 行や列で1と9の置き方を1通りずつ試し、間のマスで合計を作れるか調べます。どの場合にも合わない候補は消せます。
idea-ExtraHouseSubset = 二国同盟や三国同盟は、対角線、窓、ケージ、線など、数字が重複しない場所ならどこでも使えます。その中の2マスに同じ2つの候補だけがあれば、残りのマスからその数字を消せます。
idea-BlockedCombination = ケージに、ある組み合わせが入ると仮定します。ケージ全体が見えるマスの候補や、隣のケージの組み合わせがすべてなくなるなら、その組み合わせは消せます。
idea-InnieOutieDifference = いくつかの行、列、ブロックで、内側に残るマスと外にはみ出すマスがあるとき、45の法則で両者の合計の差が分かります。一方の最小値と最大値から、他方の範囲を絞れます。

## Printed sheets, books and worked solutions

sheet-title = ナンプレ
sheet-puzzle = 第{ $number }問
sheet-solution = 第{ $number }問の答え
sheet-level-name =
    { $level ->
        [easy] 初級
        [medium] 中級
        [hard] 上級
        [expert] 難問
        [master] 達人
        [extreme] 極限
       *[beyond] 極限+
    }
sheet-level = { $side }×{ $side }・{ $level }
sheet-already-solved = { $side }×{ $side }完成済み
sheet-unrated = { $side }×{ $side }難易度なし
sheet-rules-follow = ルールはこのページの後にあります。
sheet-rules-of = 第{ $number }問のルール
sheet-scan = スキャンでヒント
sheet-name = 名前
sheet-date = 日付
sheet-sentences = { $first }{ $next }
sheet-list = { $first }、{ $next }
book-count = 全{ $count }問
book-contents = 目次
book-puzzles = 第{ $first }問から第{ $last }問
book-answers = 答え
book-section = { $kind }：{ $level }
book-kind = { $side }×{ $side }・{ $name }
book-mix = { $first }+{ $next }
book-assorted = いろいろな問題
book-variant = { variant-name }
book-rule =
    { $boxes ->
        [no] どの行と列にも、1から{ $side }の数字が1つずつ入るようにマスを埋めてください。
       *[yes] どの行、列、太枠のブロックにも、1から{ $side }の数字が1つずつ入るようにマスを埋めてください。
    }
book-rule-of-symbols =
    { $boxes ->
        [none] どの行と列にも、各記号が1つずつ入るようにマスを埋めてください。
        [no] どの行、列、太枠のエリアにも、各記号が1つずつ入るようにマスを埋めてください。
       *[yes] どの行、列、太枠のブロックにも、各記号が1つずつ入るようにマスを埋めてください。
    }
book-symbols = { $side }×{ $side }の盤面で使う記号は{ $symbols }です。
book-introduction = はじめに
book-levels = { $first }から{ $last }
book-example = 例題
book-example-solution = 例題の答え
book-example-key = マスは行と列で表します。r2c3は2行目の3列目です。
book-example-earlier = 手順にない細い数字は、先に決まったものです。
grey-rule-text-Whisper =
    { $values ->
        [usual] 波線で隣り合う数字の差は{ $value }以上です。
       *[other] 波線で隣り合う数字の差は、線に書かれた数以上です。数がなければ{ $value }以上です。
    }
grey-rule-text-dutch-whisper = 白い破線入りの線（ダッチウィスパー）で隣り合う数字の差は4以上です。
grey-rule-text-Renban = 斜線入りの線には、連続する数字が順不同で入ります。
grey-rule-text-RegionSum = 中抜きの線をブロックの境界で区切ると、どの部分も合計が同じになります。
grey-rule-text-EntropicLine = 白い点入りの線で連続する3マスには、小（1から{ $third }）、中、大（{ $high }から{ $side }）の数字が1つずつ入ります。
grey-rule-text-ModularLine = 白い横じま入りの線で連続する3マスには、3で割った余りがすべて異なる数字が入ります。
grey-rule-text-ParityLine = 横棒付きの細い線では、奇数と偶数が交互に並びます。
grey-rule-text-Zipper = 中央に点があるくし形の線では、点から同じ距離にある2マスの合計がどれも同じです。点がマスの中にあれば、そのマスにその合計が入ります。
grey-rule-text-Nabner = 中心が濃い線では、どの2つの数字も、同じ数字や連続する数字になりません。
grey-rule-text-SameDifference = 濃い破線入りの線で隣り合う数字の差はすべて同じです。差は線ごとに決まります。
grey-rule-text-RowIndexer = 左右に棒があるマスの数字は、そのマスの行番号が同じ列の何行目に入るかを示します。r1c3が4なら、r4c3は1です。
grey-rule-text-ColumnIndexer = 上下に棒があるマスの数字は、そのマスの列番号が同じ行の何列目に入るかを示します。r3c1が4なら、r3c4は1です。
worked-title = 解き方
worked-key = マスは行と列で表します。r2c3は2行目の3列目です。小さい数字は候補で、赤い数字は除外される候補です。
worked-step = 手順{ $number }：{ $title }
worked-run = 手順{ $first }から{ $last }
worked-singles = シングルで次の順に決まります：{ $placements }。
worked-easier-steps = より易しい手順で、次の順に決まります：{ $placements }。
worked-easier-eliminations = より易しい手順で、いくつかの候補が消えます。

## Cells, houses and lists

step-cell = r{ $row }c{ $column }
step-rows = { $numbers }行目
step-columns = { $numbers }列目
step-boxes = ブロック{ $numbers }
# Lists take ・, which keeps their items apart from the 、 between clauses.
step-list-comma = { $items }・{ $next }
step-list-and =
    { $items-count ->
        [1] { $items }と{ $next }
       *[other] { $items }・{ $next }
    }
step-list-or-comma = { $items }か{ $next }
step-list-or = { $items }か{ $next }
step-list-numbers = { $items }・{ $next }
step-list-nor-comma = { $items }も{ $next }
step-list-nor = { $items }も{ $next }
step-contractions = { "" }

# Helper: it follows the cell. か before a negative could mean just one of the digits.
step-none-removed =
    { $removed-count ->
        [1] に{ $removed }は
       *[other] には{ $removed-negated }も
    }

# Sentences of their own, which follow the reason's full stop.
step-other-eliminations =
    { $others-count ->
        [0] { "" }
       *[other] また、{ $others }。
    }
step-elimination = { $targets }{ step-none-removed }入りません
# Ends the classic reasons, which lack the arguments of `step-conclusion`.
step-all-eliminations = { step-elimination }。{ step-other-eliminations }
step-list-statements = { $items }。{ $next }

step-title = { $technique }（{ $digits }）
step-nudge-digit = { $digit }がまだ入る場所に注目しましょう。
step-nudge-houses = { $houses }にまだ入る数字に注目しましょう。

## Links

# Helpers: an end of a link, which is one cell or "one of" a group, and its negation.
step-from-any =
    { $from-count ->
        [1] { $from }
       *[other] { $from }のどれか
    }
step-to-any =
    { $to-count ->
        [1] { $to }
       *[other] { $to }のどれか
    }
step-from-none =
    { $from-count ->
        [1] { $from }が
       *[other] { $from }のどれも
    }
step-link-weak = { step-from-any }が{ $from-digit }なら、{ $to }に{ $to-digit }は入りません。
step-link-strong = { step-from-none }{ $from-digit }でなければ、{ step-to-any }が{ $to-digit }です。
step-link-two-places = { step-from-none }{ $from-digit }でなければ、{ $house }にはほかに場所がないので、{ step-to-any }が{ $to-digit }です。
step-link-two-candidates = { $from }が{ $from-digit }でなければ、{ $to }は残る唯一の候補の{ $to-digit }です。
step-link-earlier-links = { $from }が{ $from-digit }でなければ、ほかは前のリンクで除外済みなので、{ $to }は{ $to-digit }です。

## Singles, locked candidates and subsets

step-last-cell =
    { $kind ->
        [row] { $number }行目に足りないのは{ $digit }だけなので、{ $cell }は{ $digit }です。
        [column] { $number }列目に足りないのは{ $digit }だけなので、{ $cell }は{ $digit }です。
       *[box] ブロック{ $number }に足りないのは{ $digit }だけなので、{ $cell }は{ $digit }です。
    }
step-hidden-single = { $house }で{ $digit }が入るマスは1つしかないので、{ $cell }は{ $digit }です。
step-naked-single = { $cell }には{ $digit }以外の数字が入らないので、{ $cell }は{ $digit }です。
step-locked-candidates = { $first-house }で{ $digit }が入るのは{ $places }だけです。{ $second-house }の{ $digit }はそこで使われるので、{ step-elimination }。
step-naked-subset = { $house }の{ $cells }には、{ $digits }しか入りません。どの順でもこれらの数字を使い切るので、{ step-all-eliminations }
step-hidden-subset = { $house }で{ $digits }が入るのは{ $cells }だけです。そこにほかの数字が入る余地はないので、{ step-all-eliminations }

## Patterns of one digit

step-fish = { $bases }で{ $digit }が入るのは{ $covers }だけです。{ $covers }の{ $digit }はそこで使い切られるので、{ step-elimination }。
step-finned-fish = ヒレの{ $any-fin }が{ $digit }になるか、{ $bases }の{ $digit }がすべて{ $covers }に入ってその分を使い切るかのどちらかです。{ $covers }のうち{ $fins }が見えるマスはどちらでも除外されるので、{ step-elimination }。
step-turbot-fish = { $digit }の入る場所は、{ $first-house }に2つ、{ $second-house }に2つです。{ $joined }が両方とも{ $digit }になることはないので、{ $ends }に必ず入ります。その両方が見えるマスからは除外されるので、{ step-elimination }。
step-empty-rectangle = { $line }では、{ $far }か{ $near }が{ $digit }です。{ $near }の場合は{ $box }の{ $digit }が{ $places }に限られるので、どちらでも{ step-elimination }。
step-colour-wrap = { $digit }の場所が2つだけのユニットをたどると、{ $digit }は「{ $first }」か「{ $second }」のどちらかの組に入ります。最初の組は2マスが同じユニットにあるので、{ step-elimination }。
step-colour-trap = { $digit }の場所が2つだけのユニットをたどると、{ $digit }は「{ $first }」か「{ $second }」のどちらかの組に入ります。両方の組が見えるマスはどちらでも除外されるので、{ step-elimination }。
step-multi-colour-wrap = { $digit }の場所が2つだけのユニットをたどると、{ $digit }は「{ $first }」か「{ $first-opposite }」に入り、さらに「{ $second }」か「{ $second-opposite }」に入ります。最初の組からは後ろの2組がどちらも見えるので、{ step-elimination }。
step-multi-colour-trap = { $digit }の場所が2つだけのユニットをたどると、{ $digit }は「{ $first }」か「{ $first-opposite }」に入り、さらに「{ $second }」か「{ $second-opposite }」に入ります。1組目と3組目は互いに見えるため、2組目か4組目が真です。その両方が見えるマスは除外されるので、{ step-elimination }。

## Wings and remote pairs

step-xy-wing = { $pivot }は{ $pivot-digits }です。{ $x }なら{ $first }が{ $z }に、{ $y }なら{ $second }が{ $z }になります。これらのマスのどれかは必ず{ $z }で、そのすべてが見えるマスからは除外されるので、{ step-elimination }。
step-w-wing = { $ends }は、どちらも{ $digits }です。両方が{ $x }だと、{ $house }に{ $x }の入る場所がなくなります。どちらかは{ $removed }で、両方が見えるマスからは除外されるので、{ step-elimination }。
step-remote-pair = { $digits }がチェーンに沿って交互に並び、一方は「{ $first }」に、他方は「{ $second }」に入ります。両方の組が見えるマスはどちらの数字にもなれないので、{ step-all-eliminations }

## Uniqueness

step-rectangle-extras = { $corners }が{ $pair }だけだと、入れ替えて別の解ができてしまいます。{ $roof }に必ず{ $extras }が入るので、{ step-elimination }。
step-rectangle-subset = { $corners }が{ $pair }だけだと、入れ替えて別の解ができてしまいます。{ $roof }に必ず{ $extras }が入り、{ $subset }と合わせて{ $subset-digits }を使い切るので、{ step-all-eliminations }
step-rectangle-confined = { $corners }が{ $pair }だけだと、入れ替えて別の解ができてしまいます。{ $houses }で{ $confined }が入るのは、これらのマスだけです。{ $example }が{ $removed }だと4マスすべてがその2つの数字になるので、{ step-elimination }。
step-avoidable-rectangle = { $corners }は、どれも初期数字ではありません。これらが{ $pair }だけだと、入れ替えて別の解ができてしまいます。{ $roof }に必ず{ $extras }が入るので、{ step-elimination }。
step-bug = { $cell }の{ $digit }がないと、どの空きマスも候補が2つになり、どのユニットでも各数字の場所が2つになります。そのような盤面の解は1つにはならないので、{ $cell }は{ $digit }です。

## Chains

step-chain = { step-from-none }{ $from-digit }でなければ、チェーンにより{ step-to-any }が{ $to-digit }です。つまり、{ step-from-any }が{ $from-digit }か、{ step-to-any }が{ $to-digit }です。どちらでも同じ候補が除外されるので、{ step-all-eliminations }
step-chain-to-own-cell = { $cell }が{ $digit }でないとしても、チェーンにより結局{ $cell }は{ $digit }になります。よって、{ $cell }は{ $digit }です。
step-chain-to-own-group = { $group }のどれも{ $digit }でないとしても、チェーンにより結局{ $group }のどれかが{ $digit }になります。よって、{ step-elimination }。
step-candidate = { $cell }の{ $digit }
step-medusa-wrap = リンクで候補を2色に塗り分けると、「{ $first }」か「{ $second }」のどちらかの組がすべて真です。最初の組には両立しない2つの候補があるので、{ step-all-eliminations }
step-medusa-trap = リンクで候補を2色に塗り分けると、「{ $first }」か「{ $second }」のどちらかの組がすべて真です。どちらでも除外される候補があるので、{ step-all-eliminations }
step-loop = { $from }からのチェーンは出発点に戻ります。このようなループでは、どの弱リンクも片方の端が真なので、{ step-all-eliminations }

## Almost locked sets

step-sue-de-coq = { $crossing }は、{ $line }と{ $box }の両方にあります。候補に余りがないため、ラインでは{ $line-cells }と合わせて{ $line-digits }を、{ $kind ->
        [region] エリアでは
       *[box] ブロックでは
    }{ $box-cells }と合わせて{ $box-digits }を使い切ります。よって、{ step-all-eliminations }
step-als-xz = グループA（{ $a-cells }、候補{ $a-digits }）とグループB（{ $b-cells }、候補{ $b-digits }）は、どちらも数字が1つ余ります。{ $restricted }が両方に入ることはありません。入らない側は{ $needed }を含む残りの数字をすべて使うので、{ step-all-eliminations }
step-als-xz-doubly-linked = グループA（{ $a-cells }、候補{ $a-digits }）とグループB（{ $b-cells }、候補{ $b-digits }）は、どちらも数字が1つ余ります。{ $restricted }は、どちらも両方のグループに入ることはありません。各グループがその1つを失い、残りの数字をすべて使うので、{ step-all-eliminations }
step-als-xy-wing = グループA（{ $a-cells }、候補{ $a-digits }）、グループB（{ $b-cells }、候補{ $b-digits }）、グループC（{ $c-cells }、候補{ $c-digits }）は、どれも数字が1つ余ります。Cに{ $x }が入ってAがそれを失うか、Cに{ $y }が入ってBがそれを失います。失った側は{ $needed }を含む残りの数字をすべて使うので、{ step-all-eliminations }
step-als-chain-first = どのグループも数字が1つ余ります。{ $cells }（候補{ $digits }）が{ $needed }を失えば、残りの数字をすべて使います。
step-als-chain-next = すると、{ $cells }（候補{ $digits }）は{ $lost }を失い、残りをすべて使います。
step-als-chain = { $sets }最初か最後のグループにその数字が入るので、{ step-all-eliminations }

## Forcing chains

step-cell-forcing-places = { $case-cells }は必ず{ $case-digits }です。どの場合もチェーンをたどると同じ結論になるので、{ $cell }は{ $digit }です。
step-cell-forcing-removes = { $case-cells }は必ず{ $case-digits }です。どの場合もチェーンをたどると同じ結論になるので、{ step-elimination }。
step-house-forcing-places = { $house }では、{ $case-cells }が必ず{ $case-digits }です。どの場合もチェーンをたどると同じ結論になるので、{ $cell }は{ $digit }です。
step-house-forcing-removes = { $house }では、{ $case-cells }が必ず{ $case-digits }です。どの場合もチェーンをたどると同じ結論になるので、{ step-elimination }。
step-contradiction-places = { $cell }が{ $digit }でないと仮定します。チェーンをたどると、{ $clash-cell }が{ $clash-digit }であるという結論と、そうでないという結論の両方が出ます。これは矛盾なので、{ $cell }は{ $digit }です。
step-contradiction-removes = { $targets }が{ $removed }だと仮定します。チェーンをたどると、{ $clash-cell }が{ $clash-digit }であるという結論と、そうでないという結論の両方が出ます。これは矛盾なので、{ step-elimination }。
step-trial-and-error = ここでは、Sparkdokuの知っている解法がどれも使えません。仮置きで試すと、{ $cell }が{ $digit }のときだけ解にたどり着くので、{ $cell }は{ $digit }です。

## Names of techniques

technique-LastCell = 最後の1マス
technique-HiddenSingle = 隠れシングル
technique-NakedSingle = ネイキッドシングル
technique-Pointing = ポインティング
technique-Claiming = クレーミング
technique-NakedPair = 二国同盟
technique-HiddenPair = 隠れ二国同盟
technique-NakedTriple = 三国同盟
technique-HiddenTriple = 隠れ三国同盟
technique-NakedQuad = 四国同盟
technique-HiddenQuad = 隠れ四国同盟
technique-XWing = X-Wing
technique-RemotePair = リモートペア
technique-Skyscraper = スカイスクレイパー
technique-TwoStringKite = 2ストリングカイト
technique-TurbotFish = ターボットフィッシュ
technique-XyWing = XY-Wing
technique-XyzWing = XYZ-Wing
technique-Swordfish = ソードフィッシュ
technique-WWing = W-Wing
technique-UniqueRectangle1 = ユニークレクタングル1
technique-UniqueRectangle2 = ユニークレクタングル2
technique-UniqueRectangle4 = ユニークレクタングル4
technique-UniqueRectangle3 = ユニークレクタングル3
technique-UniqueRectangle5 = ユニークレクタングル5
technique-UniqueRectangle6 = ユニークレクタングル6
technique-HiddenRectangle = 隠れレクタングル
technique-BugPlusOne = BUG+1
technique-FinnedXWing = ヒレ付きX-Wing
technique-SashimiXWing = 刺身X-Wing
technique-EmptyRectangle = エンプティレクタングル
technique-Jellyfish = ジェリーフィッシュ
technique-FinnedSwordfish = ヒレ付きソードフィッシュ
technique-SashimiSwordfish = 刺身ソードフィッシュ
technique-WxyzWing = WXYZ-Wing
technique-FinnedJellyfish = ヒレ付きジェリーフィッシュ
technique-SashimiJellyfish = 刺身ジェリーフィッシュ
technique-SimpleColouring = シンプルカラーリング
technique-XChain = Xチェーン
technique-XyChain = XYチェーン
technique-InferenceChain = AIC
technique-InferenceLoop = AICループ
technique-SueDeCoq = Sue de Coq
technique-AlsXz = ALS-XZ
technique-GroupedChain = グループAIC
technique-GroupedLoop = グループAICループ
technique-AlsXyWing = ALS-XY-Wing
technique-CellForcing = セルフォーシング
technique-HouseForcing = ユニットフォーシング
technique-DynamicContradiction = 動的背理法
technique-DynamicCellForcing = 動的セルフォーシング
technique-DynamicHouseForcing = 動的ユニットフォーシング
technique-TrialAndError = 仮置き
technique-AvoidableRectangle = アボイダブルレクタングル
technique-MultiColouring = マルチカラーリング
technique-Medusa = 3Dメデューサ
technique-AlsChain = ALSチェーン

## Hints for beginners

step-hint-box =
    { $position ->
        [top-left] 左上のブロック
        [top-middle] 上段中央のブロック
        [top-right] 右上のブロック
        [middle-left] 中段左のブロック
        [middle-right] 中段右のブロック
        [bottom-left] 左下のブロック
        [bottom-middle] 下段中央のブロック
        [bottom-right] 右下のブロック
       *[centre] 真ん中のブロック
    }
step-hint-box-by-cells = { $first }から{ $last }までのブロック
step-hint-nudge-last-cell = { $house }で、最後の空きマスを探しましょう。
step-hint-nudge-hidden-single = { $house }で、入る場所が1つしかない数字を探しましょう。
step-hint-nudge-naked-single = { $house }で、入る数字が1つしかないマスを探しましょう。
step-hint-nudge-pointing = { $house }で、入る場所がすべて同じ行か列に並ぶ数字を探しましょう。
step-hint-nudge-claiming =
    { $box ->
        [region] { $house }で、入る場所がすべて同じエリアにある数字を探しましょう。
       *[box] { $house }で、入る場所がすべて同じブロックにある数字を探しましょう。
    }
step-hint-nudge-naked-subset =
    { $count ->
        [2] { $house }で、同じ2つの数字しか入らない2マスを探しましょう。
        [3] { $house }で、入る数字が合わせて3つしかない3マスを探しましょう。
       *[4] { $house }で、入る数字が合わせて4つしかない4マスを探しましょう。
    }
step-hint-nudge-hidden-subset =
    { $count ->
        [2] { $house }で、同じ2マスにしか入らない2つの数字を探しましょう。
        [3] { $house }で、入る場所が合わせて3マスしかない3つの数字を探しましょう。
       *[4] { $house }で、入る場所が合わせて4マスしかない4つの数字を探しましょう。
    }
step-hint-reason = { $sentences }
step-hint-sentences = { $items }{ $next }
step-list-paragraphs =
    { $items }
    { $next }
step-hint-last-cell = { $house }で空いているのは{ $cell }だけ、足りないのは{ $digit }だけなので、{ $cell }は{ $digit }です。
step-hint-digit-plural = { $digit }
step-hint-must-go =
    { $digits-count ->
        [1] { $house }のどこかに、必ず{ $digits }が入ります。
       *[other] { $house }のどこかに、{ $digits }がそれぞれ必ず入ります。
    }
step-hint-hidden-single = { $blockers }に{ $digit }があるため、{ $cell }以外の空きマスには入りません。よって、{ $cell }は{ $digit }です。
step-hint-digit-blocked =
    { $blockers-count ->
        [0] そこの空きマスは{ $cells }だけです。
       *[other] { $blockers }に{ $digit }があるため、{ $cells }以外の空きマスには入りません。
    }
step-hint-only-cell-left = よって、{ $cell }は{ $digit }です。
step-hint-locked =
    { $cells-count ->
        [1] つまり、{ $cells }が{ $removed }です。{ $house }に{ $removed }は1つしか入らないので、{ step-elimination }。
        [2] つまり、{ $cells }が{ $removed }です。どちらも{ $house }にあり、そこに{ $removed }は1つしか入らないので、{ step-elimination }。
       *[other] つまり、{ $cells }が{ $removed }です。どれも{ $house }にあり、そこに{ $removed }は1つしか入らないので、{ step-elimination }。
    }
step-hint-digits-around =
    { $houses ->
        [row] { $cell }には、同じ行にある{ $row }は入りません。
        [column] { $cell }には、同じ列にある{ $column }は入りません。
        [box] { $cell }には、同じブロックにある{ $box }は入りません。
        [row-column] { $cell }には、同じ行や列にある数字は入りません。行には{ $row }、列には{ $column }があります。
        [row-box] { $cell }には、同じ行やブロックにある数字は入りません。行には{ $row }、ブロックには{ $box }があります。
        [column-box] { $cell }には、同じ列やブロックにある数字は入りません。列には{ $column }、ブロックには{ $box }があります。
       *[all] { $cell }には、同じ行、列、ブロックにある数字は入りません。行には{ $row }、列には{ $column }、ブロックには{ $box }があります。
    }
step-hint-only-digit-left = 残るのは{ $digit }だけなので、{ $cell }は{ $digit }です。
step-hint-earlier =
    { $source ->
        [above] 上で見たとおり、{ step-elimination }。
        [notes] メモのとおり、{ step-elimination }。
       *[earlier] 前に除外したとおり、{ step-elimination }。
    }
step-hint-cause-locked = { $house }で{ $removed }が入る場所は、{ $second-house }の中だけです。それが{ $second-house }でただ1つの{ $removed }になるので、{ step-elimination }。
step-hint-cause-naked-subset = { $cells }には{ $digits }しか入らず、{ $house }のほかのマスにこれらの数字は使えないので、{ step-elimination }。
step-hint-cause-hidden-subset = { $house }で{ $digits }が入るのは{ $cells }だけで、そこはこれらの数字で埋まるので、{ step-elimination }。
step-hint-when =
    { $source ->
        [above] 上の説明で
        [notes] メモで
       *[earlier] 前に
    }
step-hint-cells-limited =
    { $earlier-count ->
        [0] { $cells }には{ $digits }しか入りません。ほかの数字はすべて、各マスと同じ行、列、ブロックのどこかにあるからです。
       *[other] { $cells }には{ $digits }しか入りません。ほかの数字はすべて、各マスと同じ行、列、ブロックのどこかにあるか、{ step-hint-when }除外されているからです。
    }
step-hint-naked-subset =
    { $digits-count ->
        [2] この2マスで1つずつ使うので、{ $house }のほかのマスにはどちらも使えません。よって、{ step-elimination }。
        [3] この3マスで3つとも使うので、{ $house }のほかのマスには使えません。よって、{ step-elimination }。
       *[4] この4マスで4つとも使うので、{ $house }のほかのマスには使えません。よって、{ step-elimination }。
    }
step-hint-digits-blocked =
    { $earlier-count ->
        [0]
            { $blockers-count ->
                [0] そこの空きマスは{ $cells }だけです。
               *[other] { $blockers }に同じ数字があるため、{ $cells }以外の空きマスには入りません。
            }
       *[other]
            { $blockers-count ->
                [0] { $earlier }からは{ step-hint-when }除外されているので、残るのは{ $cells }です。
               *[other] { $blockers }に同じ数字があり、{ $earlier }から{ step-hint-when }除外した分もあるため、{ $cells }以外の空きマスには入りません。
            }
    }
step-hint-digits-blocked-by-many =
    { $earlier-count ->
        [0] これらが入るのは{ $cells }だけです。ほかの空きマスはどれも、同じ行、列、ブロックのどこかにこれらの数字がすべてあるからです。
       *[other] これらが入るのは{ $cells }だけです。ほかの空きマスはどれも、これらの数字が同じ行、列、ブロックのどこかにあるか、{ step-hint-when }除外されているからです。
    }
step-hint-hidden-subset =
    { $digits-count ->
        [2] 2つの数字でこの2マスが埋まるので、{ step-elimination }。
        [3] 3つの数字でこの3マスが埋まるので、{ step-elimination }。
       *[4] 4つの数字でこの4マスが埋まるので、{ step-elimination }。
    }
step-hint-next-last-cell = 次は、{ $house }の最後の空きマスを埋めましょう。
step-hint-next-digit = 次は、{ $house }で{ $digit }が入る場所を探しましょう。
step-hint-next-cell = 次は、{ $cell }に残る数字を調べましょう。
step-hint-next-house = 次は、{ $house }にまだ入る数字を調べましょう。
step-hint-variant-must-go = { $house }のどこかに、必ず{ $digit }が入ります。
step-hint-variant-house =
    { $box ->
        [none] 行と列を見ると、{ step-elimination }。
        [region] 行、列、エリアを見ると、{ step-elimination }。
       *[box] 行、列、ブロックを見ると、{ step-elimination }。
    }
step-hint-variant-peer = { $rule }と、{ $peer }の{ $removed }により、{ step-elimination }。
step-hint-variant-sign = { $rule }により、そのマス{ step-none-removed }入りません。
step-hint-variant-left = ほかに残っていないので、{ $cell }は{ $digit }です。
step-list-times = { $items }×{ $next }
step-turns =
    { $line ->
        [parity] { $rule }では、奇数と偶数が交互に並びます。
       *[other] { $rule }では、グループ{ $groups }が順番に並び、3マスごとに同じグループになります。
    }
step-group =
    { $name ->
        [low] 小さい数字
        [middle] 中くらいの数字
        [high] 大きい数字
        [odd] 奇数
        [even] 偶数
       *[other] { $digits }のグループ
    }
step-turns-known = { $turns }{ $source }は{ $digits }で、{ $group }にあたるので、{ step-conclusion }
step-turns-missing = { $turns }{ $source }は{ $group }ではないので、{ step-conclusion }
step-turns-needed = { $turns }{ $source }は{ $group }ではありません。そのグループは{ $targets }に入るので、{ step-conclusion }
step-tie-order =
    { $relation ->
        [at-least] { $rule }により、{ $partners }は{ $source }以上です。
       *[at-most] { $rule }により、{ $partners }は{ $source }以下です。
    }
step-tie-index = { $rule }により、{ $pointer }が{ $place }になるのは、{ $target }が{ $sought }のとき、そのときだけです。
step-index-points = { $rule }では、{ $source }の{ $known }は{ $digit }が{ $known }番目に入ることを示すので、{ $cell }は{ $digit }です。
step-index-found = { $rule }では、{ $cell }は{ $known }の位置を示します。それは{ $digit }番目の{ $source }にあるので、{ $cell }は{ $digit }です。
step-nabner-sets =
    { $ways-count ->
        [0] { $rule }には、同じ数字も連続する数字も入りません。ほかのマスと合わせてそのような組を作れる候補だけが残るので、{ step-conclusion }
       *[other] { $rule }には、同じ数字も連続する数字も入りません。入るのは{ $ways }だけなので、{ step-conclusion }
    }
step-same-difference =
    { $source-count ->
        [0] { $rule }では、隣り合う数字の差はすべて同じで、{ $gaps }しかありえません。その差で両端までたどれる候補だけが残るので、{ step-conclusion }
       *[other] { $rule }では、{ $source }の差が{ $gaps }なので、ほかの隣り合う数字の差も同じです。その差で両端までたどれる候補だけが残るので、{ step-conclusion }
    }
step-ten-runs =
    { $ways-count ->
        [0] { $rule }の数字は、合計{ $total }の区間に分かれます。{ $targets }が{ $removed }だと、残りも分かれるように区間を作れないので、{ step-conclusion }
       *[other] { $rule }の数字は、合計{ $total }の区間に分かれます。{ $targets }を通る区間は、線の順に{ $ways }しかないので、{ step-conclusion }
    }
step-lockout-range =
    { $by ->
        [diamonds] { $rule }のひし形の差は{ $gap }以上です。{ $source }に何が入っても、その範囲は{ $digits }を含むので、{ step-conclusion }
       *[room] { $rule }のひし形の差は{ $gap }以上です。線に十分な数字を残す{ $source }の範囲は、どれも{ $digits }を含むので、{ step-conclusion }
    }
step-lockout-diamond = { $rule }の数字は、ひし形の範囲の外にあります。{ $targets }が{ $removed }だと、差が{ $gap }以上で線に十分な数字を残す候補が{ $source }にないので、{ step-conclusion }
step-x-sum-length =
    { $bound ->
        [most] { $rule }では、{ $first }が足すマスの数も示します。そこが{ $removed }だと合計は{ $total }以下なので、{ step-conclusion }
       *[least] { $rule }では、{ $first }が足すマスの数も示します。そこが{ $removed }だと合計は{ $total }以上なので、{ step-conclusion }
    }
step-x-sum-sets = { $rule }では、{ $first }が足すマスの数も示します。そのマスから始まる合計は{ $ways }しかなく、ほかの数字はその後に並ぶので、{ step-conclusion }
step-x-sum-cases = { $rule }では、{ $first }が足すマスの数も示します。{ step-by-example }
step-tried-x-sum = もし{ $tried-cell }が{ $tried }なら、ほかのマスの候補ではその合計を作れません
step-skyscraper-one = { $rule }では、{ $first }がほかをすべて隠します。それができるのは{ $most }だけなので、{ step-conclusion }
step-skyscraper-height = { $rule }では、{ $seen }個の数字が見える必要があります。より大きい数字を十分に残すには{ $first }は{ $most }以下で、この上限は1マスごとに1ずつ増えるので、{ step-conclusion }
step-skyscraper-view = { $rule }では、見える数字は{ $seen }個です。{ $targets }が{ $removed }だと、ほかのマスの候補では見える個数が{ $counts }にしかならないので、{ step-conclusion }
step-product-demand =
    { $placed-count ->
        [0]
            { $count ->
                [1] { $rule }では、ただ1つの数字が{ $rest }です。
               *[other] { $rule }では、{ $count }個の数字の積が{ $rest }です。
            }
       *[other]
            { $count ->
                [1] { $rule }では、積を{ $placed }で割ると、最後の1マスは{ $rest }です。
               *[other] { $rule }では、積を{ $placed }で割ると、残り{ $count }マスの積は{ $rest }です。
            }
    }
step-product-last = { $demand }ほかに空きマスはないので、{ $cell }は{ $digit }です。
step-product-factors = { $demand }この数が{ $digits }で割り切れることはないので、{ step-conclusion }
step-product-ways = { $demand }これを作れるのは{ $ways }だけなので、{ step-conclusion }
step-product-tried =
    { $ways-count ->
        [0] { $demand }{ step-by-example }
       *[other] { $demand }これを作れるのは{ $ways }だけです。{ step-by-example }
    }
step-tried-product =
    { $divides ->
        [no] もし{ $tried-cell }が{ $tried }なら、割り切れないため、{ $cells }の分が整数になりません
       *[yes] もし{ $tried-cell }が{ $tried }なら、{ $cells }の分は{ $rest }になりますが、そこに入る数字では作れません
    }
technique-Indexing = インデックス
technique-GroupsInTurn = グループの順番
technique-Factors = 約数
technique-SkyscraperHeight = ビルの高さ
technique-XSumLength = Xサムの長さ
technique-GroupCandidates = グループの候補
technique-ProductCombinations = 積の組み合わせ
technique-NabnerSets = ナブナーの組
technique-SameDifference = 等しい差
technique-TenRuns = 10の区間
technique-LockoutRange = ロックアウトの範囲
technique-XSumCombinations = Xサムの組み合わせ
technique-SkyscraperView = ビルの見え方
technique-XSumCases = Xサムの場合分け
technique-SkyscraperCases = ビルの場合分け

## The rules of variants

rule-name-Jigsaw = エリア
rule-text-Jigsaw = 通常のブロックの代わりに、太枠のエリアに各数字が1つずつ入ります。
rule-name-NoBoxes = 行と列
rule-text-NoBoxes = ブロックはありません。
rule-name-RisingDiagonal = 右上がりの対角線
rule-text-RisingDiagonal = 左下から右上への対角線に、各数字が1つずつ入ります。
rule-name-FallingDiagonal = 右下がりの対角線
rule-text-FallingDiagonal = 左上から右下への対角線に、各数字が1つずつ入ります。
rule-text-both-diagonals = 2本の対角線のどちらにも、各数字が1つずつ入ります。
rule-name-Windoku =
    { $row ->
        [1] { $first }から始まる隠れた窓
       *[other]
            { $column ->
                [1] { $first }から始まる隠れた窓
               *[other] { $first }の窓
            }
    }
rule-text-Windoku = どの色付きの窓にも、各数字が1つずつ入ります。
rule-name-DisjointGroups = { $first }の同位置グループ
rule-text-DisjointGroups = 各ブロックの同じ位置にあるマス同士に、同じ数字は入りません。
rule-name-ExtraRegion = { $first }の色付きエリア
rule-text-ExtraRegion = 色付きエリアの中に、同じ数字は入りません。
rule-name-AntiKnight = アンチナイトのルール
rule-text-AntiKnight = チェスのナイトが1手で動けるマス同士に、同じ数字は入りません。
rule-name-AntiKing = アンチキングのルール
rule-text-AntiKing = 角で接するマス同士に、同じ数字は入りません。
rule-name-NonConsecutive = 非連続のルール
rule-text-NonConsecutive =
    { $dots ->
        [0] 辺で接するマス同士に、連続する数字は入りません。
       *[other] 点のない辺で接するマス同士に、連続する数字は入りません。
    }
rule-name-Cage =
    { $value ->
        [0] { $first }のケージ
       *[other] { $first }のケージ（合計{ $value }）
    }
rule-text-Cage =
    { $bare ->
        [0] ケージ内の数字は重複せず、合計がケージの数になります。
       *[other] ケージ内の数字は重複しません。ケージに数があれば、合計がその数になります。
    }
rule-name-Clone = { $first }のクローン
rule-text-Clone = 同じ番号の色付きエリアには、同じ位置に同じ数字が入ります。
rule-name-Odd = { $first }の灰色の丸
rule-text-Odd = 灰色の丸には奇数が入ります。
rule-name-Even = { $first }の灰色の四角
rule-text-Even = 灰色の四角には偶数が入ります。
rule-name-Minimum = { $first }の最小マーク
rule-text-Minimum = 内向きの矢じりがあるマスの数字は、印のない隣のマスより小さくなります。
rule-name-Maximum = { $first }の最大マーク
rule-text-Maximum = 外向きの矢じりがあるマスの数字は、印のない隣のマスより大きくなります。
rule-name-Thermometer = { $first }から{ $last }への温度計
rule-text-Thermometer = 温度計の数字は、球部から先へ順に大きくなります。
rule-name-Whisper = { $first }から{ $last }までのウィスパー
rule-text-Whisper =
    { $values ->
        [usual] 緑の線で隣り合う数字の差は{ $value }以上です。
       *[other] 緑の線で隣り合う数字の差は、線に書かれた数以上です。数がなければ{ $value }以上です。
    }
rule-name-Renban = { $first }から{ $last }までの連番ライン
rule-text-Renban = 紫の線には、連続する数字が順不同で入ります。
rule-name-Palindrome = { $first }から{ $last }までの回文ライン
rule-text-Palindrome = 灰色の破線上の数字は、どちらの端から読んでも同じ並びです。
rule-name-RegionSum = { $first }から{ $last }までの等和ライン
rule-text-RegionSum = 青い線をブロックの境界で区切ると、どの部分も合計が同じになります。
rule-name-Between = { $first }から{ $last }までのビトウィーンライン
rule-text-Between = 2つの丸を結ぶ線上の数字は、両端の丸の数字の間の値になります。
rule-name-Arrow = { $first }から{ $last }への矢印
rule-text-Arrow =
    { $values ->
        [usual] 矢印上の数字の合計が、丸の中の数字になります。同じ数字も使えます。
       *[other] 矢印上の数字の合計が、丸や長丸の中の数になります。同じ数字も使えます。長丸は左から右、または上から下へ読みます。
    }
rule-name-WhiteDot = 白い点
rule-text-WhiteDot =
    { $values ->
        [usual] 白い点をはさむ数字の差は1です。
       *[other] 白い点をはさむ数字の差は、点に書かれた数です。数がなければ1です。
    }
rule-name-BlackDot = 黒い点
rule-text-BlackDot =
    { $values ->
        [usual] 黒い点をはさむ数字は、一方が他方の2倍です。
       *[other] 黒い点をはさむ数字の比は、点に書かれた数です。数がなければ2倍です。
    }
rule-name-NegativeRatio = 点のない辺
rule-text-NegativeRatio = 間に点のない隣り合う数字は、黒い点の比（指定がなければ2倍）にはなりません。
rule-text-no-double = 間に点のない隣り合う数字は、一方が他方の2倍にはなりません。
rule-name-Xv =
    { $value ->
        [5] Vの印
       *[other] Xの印
    }
rule-text-Xv = Xをはさむ数字の合計は10、Vをはさむ数字の合計は5です。
rule-text-unmarked-pairs = 当てはまる場所のすべてに印があるとは限りません。
rule-name-NegativeXv = XもVもない辺
rule-text-NegativeXv = 間にXもVもない隣り合う数字の合計は、10にも5にもなりません。
rule-name-Quadruple = { $first }と{ $last }の角の丸
rule-text-Quadruple = 白い丸の中の数字は、丸に書かれた回数以上、周りの4マスに入ります。
rule-name-LittleKiller = { $first }から{ $last }への斜めの並び（合計{ $value }）
rule-text-LittleKiller = 矢印付きの数は、矢印が指す斜めのマスの合計です。同じ数字も使えます。
rule-name-Sandwich =
    { $line ->
        [row] { $row }行目のサンドイッチ（合計{ $value }）
       *[column] { $column }列目のサンドイッチ（合計{ $value }）
    }
rule-text-Sandwich = 行や列の外の数は、その中の1と{ $side }にはさまれた数字の合計です。
rule-name-SlowThermometer = { $first }から{ $last }までのスロー温度計
rule-text-SlowThermometer = 球が中空のスロー温度計では、数字は球から順に増えるか、同じままです。
rule-text-dutch-whisper = オレンジの線（ダッチウィスパー）で隣り合う数字の差は4以上です。
rule-name-EntropicLine = { $first }から{ $last }までのエントロピーライン
rule-text-EntropicLine = 薄だいだい色の線で連続する3マスには、小（1から{ $third }）、中、大（{ $high }から{ $side }）の数字が1つずつ入ります。
rule-name-ModularLine = { $first }から{ $last }までのモジュラーライン
rule-text-ModularLine = 青緑の線で連続する3マスには、3で割った余りがすべて異なる数字が入ります。
rule-name-ParityLine = { $first }から{ $last }までの偶奇ライン
rule-text-ParityLine = 赤い線では、奇数と偶数が交互に並びます。
rule-name-Zipper = { $first }から{ $last }までのジッパーライン
rule-text-Zipper = 中央に点がある薄紫の線では、点から同じ距離にある2マスの合計がどれも同じです。点がマスの中にあれば、そのマスにその合計が入ります。
rule-name-Nabner = { $first }から{ $last }までのナブナーライン
rule-text-Nabner = 黄色の線では、どの2つの数字も、同じ数字や連続する数字になりません。
rule-name-SameDifference = { $first }から{ $last }までの等差ライン
rule-text-SameDifference = ピンクの線で隣り合う数字の差はすべて同じです。差は線ごとに決まります。
rule-name-TenLine = { $first }から{ $last }までのテンライン
rule-text-TenLine =
    { $values ->
        [usual] 灰色の点線は、合計が10になる区間に分かれます。
       *[other] 灰色の点線は、合計が線の数（なければ10）になる区間に分かれます。
    }
rule-name-Lockout = { $first }から{ $last }までのロックアウトライン
rule-text-Lockout =
    { $values ->
        [usual] 線の両端のひし形の数字の差は{ $value }以上です。線上の数字は、両方より小さいか、両方より大きくなります。
       *[other] 線の両端のひし形の数字の差は線の数（なければ{ $value }）以上です。線上の数字は、両方より小さいか、両方より大きくなります。
    }
rule-name-DoubleArrow = { $first }から{ $last }までの両矢印
rule-text-DoubleArrow = 両矢印の線上の数字の合計は、両端の丸の数字の合計と同じです。
rule-name-ProductCage = { $first }のケージ（積{ $value }）
rule-text-ProductCage = ×の付いたケージの数字の積は、その数になります。ほかのルールが許せば、同じ数字も入ります。
rule-name-RowIndexer = { $first }の行インデックス
rule-text-RowIndexer = 緑のマスの数字は、そのマスの行番号が同じ列の何行目に入るかを示します。r1c3が4なら、r4c3は1です。
rule-name-ColumnIndexer = { $first }の列インデックス
rule-text-ColumnIndexer = 赤いマスの数字は、そのマスの列番号が同じ行の何列目に入るかを示します。r3c1が4なら、r3c4は1です。
rule-name-Inequality = 不等号
rule-text-Inequality = 2マスの間の不等号は、小さいほうの数字を指します。
rule-name-XSum =
    { $line ->
        [row] { $row }行目の{ $first }側のXサム（{ $value }）
       *[column] { $column }列目の{ $first }側のXサム（{ $value }）
    }
rule-text-XSum = 盤面の外の丸の中の数は、その側から最初のX個の数字の合計です。Xは最初の数字です。
rule-name-Skyscraper =
    { $line ->
        [row] { $row }行目の{ $first }側のビルの数（{ $value }）
       *[column] { $column }列目の{ $first }側のビルの数（{ $value }）
    }
rule-text-Skyscraper = 盤面の外の四角の中の数は、その側から見える数字の個数です。手前のどれよりも大きい数字が見えます。
rule-name-NumberedRoom =
    { $line ->
        [row] { $row }行目の{ $first }側のナンバールーム（{ $value }）
       *[column] { $column }列目の{ $first }側のナンバールーム（{ $value }）
    }
rule-text-NumberedRoom = 盤面の外のひし形の中の数は、その側からX番目のマスの数字です。Xは最初の数字です。
rule-name-Candidates = { $first }の指定候補
rule-text-Candidates = 小さい数字が書かれたマスには、そのどれかが入ります。

## The steps of variants

# It includes the full stop.
step-conclusion =
    { step-outcome }。{ $further-count ->
        [0] { "" }
       *[other] また、{ $further }。
    }
# `$lost` is listed with か, so several digits take a negation of the whole clause.
step-outcome =
    { $outcome ->
        [cannot-be]
            { $lost-count ->
                [1] { $subject }に{ $lost }は入りません
               *[other] { $subject }には{ $lost-negated }も入りません
            }
        [is-not]
            { $subject-count ->
                [1] { $subject }は{ $lost }ではなく{ $kept }です
               *[other] { $subject }はいずれも{ $lost }ではなく{ $kept }です
            }
       *[is]
            { $subject-count ->
                [1] { $subject }は{ $kept }です
               *[other] { $subject }はいずれも{ $kept }です
            }
    }
step-last-place = すると、{ $house }で{ $digit }が入るのは{ $cell }だけなので、{ $cell }は{ $digit }です。
step-by-example =
    { $failures ->
        [1] { $example }。よって、{ step-conclusion }
        [2] { $example }。同じ理由で成り立たない候補がもう1つあるので、{ step-conclusion }
       *[other] { $example }。同じ理由で成り立たない候補がほかにもあるので、{ step-conclusion }
    }
step-this-rule =
    { $kind ->
        [cage] このケージ
        [arrow] この矢印
        [thermometer] この温度計
        [diagonal] この斜めの並び
        [circle] この丸
        [whisper] このウィスパー
        [renban] この連番ライン
        [palindrome] この回文ライン
       *[line] この線
    }
step-placed-digit = { $cell }の{ $digit }
step-range = { $least }以上{ $most }以下
step-equation = { $terms } = { $value }
step-list-add = { $items } + { $next }
step-list-subtract = { $items } − { $next }
step-list-multiply = { $items } × { $next }
step-list-divide = { $items } ÷ { $next }
step-list-pair = 「{ $items }と{ $next }」
step-region = { $cell }のエリア
step-list-plus = { $items }+{ $next }
step-list-run = { $items }/{ $next }
step-nudge-rule = { $rule }に注目しましょう。
step-nudge-rule-at-cell = { $cell }と、{ $rule }に注目しましょう。
step-seen-by-rules = { $rules }により同じ数字が入らないマスどうしも、互いに見えます。
step-hidden-window = { $lines }では、どの数字も1つを残して色付きのマスに入ります。そのため、色のないマスには各数字が1つずつ入ります。これが隠れた窓です。
step-hidden-windows = 窓を通る行では、どの数字も1つを残して色付きのマスに入ります。そのため、色のないマスには各数字が1つずつ入ります。これが隠れた窓です。列でも、最後に残るマスでも同じです。
step-colour-wrap-by-rule = { $digit }の場所が2つだけのユニットをたどると、{ $digit }は「{ $first }」か「{ $second }」のどちらかの組に入ります。最初の組は2マスが互いに見えるので、{ step-conclusion }
step-common-peer =
    { $rules-count ->
        [0]
            { $box ->
                [none] { $house }で{ $digit }が入るのは{ $places }だけです。どの場所も{ $targets }と行か列が同じなので、{ step-conclusion }
                [region] { $house }で{ $digit }が入るのは{ $places }だけです。どの場所も{ $targets }と行、列、エリアのどれかが同じなので、{ step-conclusion }
               *[box] { $house }で{ $digit }が入るのは{ $places }だけです。どの場所も{ $targets }と行、列、ブロックのどれかが同じなので、{ step-conclusion }
            }
       *[other]
            { $box ->
                [none] { $house }で{ $digit }が入るのは{ $places }だけです。行と列に加えて{ $rules }も考えると、どの場所からも{ $targets }が見えるので、{ step-conclusion }
                [region] { $house }で{ $digit }が入るのは{ $places }だけです。行、列、エリアに加えて{ $rules }も考えると、どの場所からも{ $targets }が見えるので、{ step-conclusion }
               *[box] { $house }で{ $digit }が入るのは{ $places }だけです。行、列、ブロックに加えて{ $rules }も考えると、どの場所からも{ $targets }が見えるので、{ step-conclusion }
            }
    }
step-link-variant = { step-from-any }が{ $from-digit }なら、{ $rule }により、{ $to }に{ $to-digit }は入りません。
step-tie =
    { $relation ->
        [equal] { $rule }により、{ $partners }は{ $source }と同じ数字です。
        [greater] { $rule }により、{ $partners }は{ $source }より大きい数字です。
        [smaller] { $rule }により、{ $partners }は{ $source }より小さい数字です。
        [apart] { $rule }では、{ $partners }は{ $source }との差が{ $value }以上です。
        [ratio] { $rule }により、{ $source }と{ $partners }は、一方が他方の{ $value }倍です。
        [sum] { $rule }により、{ $source }と{ $partners }の合計は{ $value }です。
        [not-difference] { $rule }により、{ $partners }は{ $source }との差が{ $value }にはなりません。
        [not-ratio] { $rule }により、{ $partners }は{ $source }の{ $value }倍にも{ $value }分の1にもなりません。
        [not-sum] { $rule }により、{ $partners }は{ $source }との合計が{ $value }にはなりません。
       *[difference] { $rule }により、{ $partners }は{ $source }との差が{ $value }です。
    }
step-partner = { $tie }{ $source }は{ $digits }なので、{ step-conclusion }
step-partner-sum = { $tie }{ $source }は{ $digits }で、{ $sum }なので、{ step-conclusion }
step-partner-digits = { $tie }{ $source }は{ $digits }で、その相手になれるのは{ $allowed }だけなので、{ step-conclusion }
step-partner-none = { $tie }{ $lonely }にはその相手になる数字がないので、{ step-conclusion }
step-partner-lacks =
    { $lacked-count ->
        [1] { $tie }{ $source }に{ $lacked }は入らないので、{ step-conclusion }
       *[other] { $tie }{ $source }には{ $lacked-negated }も入らないので、{ step-conclusion }
    }
step-partner-chain = { $rules }により、{ $middle }には{ $ends }のそれぞれに相手が必要で、その2つは別の数字です。{ step-by-example }
step-tried-no-partner = もし{ $tried-cell }が{ $tried }なら、その相手になれる候補が{ $partner }にありません
step-tried-middle = もし{ $tried-cell }が{ $tried }なら、相手はどちらも{ $digits }になってしまいます
step-tried-end = もし{ $tried-cell }が{ $tried }なら、{ $middle }は{ $digits }になり、{ $ends }に入る別の相手が残りません
step-no-place-left = { $house }で{ $digit }が入るのは{ $places }だけです。{ $targets }が{ $removed }だと、{ $rule }によりその場所がすべてなくなるので、{ step-conclusion }
step-high-and-low =
    { $rule }では、隣り合う数字の差が{ $gap }以上です。そのため、小さい数字（{ $low }以下）と大きい数字（{ $high }以上）が交互に並びます。{ $half ->
        [low] { $source }は{ $digits }で小さい側なので、{ step-conclusion }
       *[high] { $source }は{ $digits }で大きい側なので、{ step-conclusion }
    }
step-thermometer = { $rule }では数字が順に大きくなります。各マスに入る数字を考えると、丸い端から順に最小で{ $lows }、最大で{ $highs }なので、{ step-conclusion }
step-between-line =
    { $rule }では、線上の数字は両端の丸の数字の間の値です。{ $first }は{ $first-digits }で、{ $last }は{ $last-digits }です。{ $by ->
        [circles] 線上の数字は{ $low }より大きく{ $high }より小さいので、{ step-conclusion }
        [line] 線上の候補が間に収まるには、一方の丸は{ $below }以下、他方は{ $above }以上で、差が2以上必要です。よって、{ step-conclusion }
       *[both] 線上の候補が間に収まるには、一方の丸は{ $below }以下、他方は{ $above }以上で、差が2以上必要です。すると線上の数字は{ $low }より大きく{ $high }より小さいので、{ step-conclusion }
    }
step-quadruple-full =
    { $digits-count ->
        [1] { $rule }の周りにはまだ{ $digits }が必要で、空きマスは1つだけなので、{ step-conclusion }
       *[other] { $rule }の周りにはまだ{ $digits }が必要で、空きマスは{ $digits-count }つだけなので、{ step-conclusion }
    }
step-quadruple =
    { $digits-count ->
        [1] { $rule }の周りには、まだ{ $digits }が必要です。そこで{ $places }。よって、{ step-conclusion }
       *[other] { $rule }の周りには、まだ{ $digits }が1マスずつ必要です。そこで{ $places }。よって、{ step-conclusion }
    }
step-quadruple-places = { $digits }が入るのは{ $places }だけです
step-rule-check = { step-by-example }
step-tried-rule = もし{ $tried-cell }が{ $tried }なら、ほかのマスの候補では{ $rule }の条件を満たせません

# Helpers: one cell has a digit, and only several have a total.

# A polite sentence with no full stop, so it always ends a sentence.
step-list-brackets = ({ $items })
step-sum-demand =
    { $placed-count ->
        [0] { $rule }により、{ $equation }です。
       *[other] { $rule }では、{ $placed }を当てはめると、{ $equation }です。
    }
step-sum-of-houses = { $houses }の数字の合計は{ $total }です。
step-ring = どのナンプレでも、中央のブロックを囲む16マスのリングには、四隅にある2×2の正方形4つと同じ数字が入ります。
step-sums-taken =
    { $rules-count ->
        [0] ここから、{ $equation }となります。
       *[other] ここに{ $rules }の合計を当てはめると、{ $equation }となります。
    }
step-sums-added = { $rules }の式を足し合わせると、{ $equation }となります。
step-sums-shared = { $rules }の式には、どちらにも{ $cells }が含まれます。一方から他方を引くと、{ $equation }となります。
step-sum-placed = この計算には{ $placed }も含まれています。
step-last-of-sum =
    { $placed-count ->
        [0] { $rule }では、1マスだけで{ $working }を作るので、{ $cell }は{ $digit }です。
       *[other] { $rule }の計算で空いているのは{ $cell }だけです。{ $placed }から計算すると{ $working }なので、{ $cell }は{ $digit }です。
    }
step-sum-solved = これを満たす数字は1つだけなので、{ $cell }は{ $digit }です。
step-sum-bound =
    { $peers ->
        [some]
            { $bound ->
                [least] 互いに見えるマスには別の数字が入るため、{ $side }は最小でも{ $working }です。
               *[most] 互いに見えるマスには別の数字が入るため、{ $side }は最大でも{ $working }です。
            }
       *[none]
            { $bound ->
                [least] { $side }は最小でも{ $working }です。
               *[most] { $side }は最大でも{ $working }です。
            }
    }
step-sum-limit = { step-sum-bound }よって、{ step-conclusion }
step-sum-spare =
    { $spare ->
        [0] 余裕はまったくないので、{ step-conclusion }
       *[other] 余裕は{ $working }しかないので、{ step-conclusion }
    }
step-sum-combinations =
    { $ways-count ->
        [0] 各候補をほかのマスの候補と組み合わせてみると、この式を満たせないものがあるので、{ step-conclusion }
       *[other] 候補でこれを満たせるのは{ $ways }だけなので、{ step-conclusion }
    }
step-parity-known =
    { $parity ->
        [odd] { $terms }は必ず奇数です。
       *[even] { $terms }は必ず偶数です。
    }
step-parity-pair = { $rule }により、{ $cells }は一方が奇数で、他方が偶数です。
step-parity =
    { $parity ->
        [odd] すると、合計が合うのは{ $open }が奇数のときだけなので、{ step-conclusion }
       *[even] すると、合計が合うのは{ $open }が偶数のときだけなので、{ step-conclusion }
    }
step-ring-count =
    { $placed ->
        [ring]
            { $count ->
                [0] 四隅の正方形には{ $sought }の入る場所がないので、{ step-conclusion }
               *[other] リングにはすでに{ $sought }が{ $count }個あり、この数字が入る正方形も{ $count }個だけです。それらの正方形に1個ずつ入り、リングにはもう入らないので、{ step-conclusion }
            }
       *[squares]
            { $count ->
                [0] リングには{ $sought }の入る場所がないので、{ step-conclusion }
               *[other] 四隅の正方形にはすでに{ $sought }が{ $count }個あり、この数字が入るリングの辺も{ $count }本だけです。それらの辺に1個ずつ入り、正方形にはもう入らないので、{ step-conclusion }
            }
    }
step-cage-demand =
    { $placed-count ->
        [0]
            { $count ->
                [1] { $rule }では、ただ1つの数字が{ $rest }です。
               *[other] { $rule }では、異なる{ $count }個の数字の合計が{ $rest }です。
            }
       *[other]
            { $count ->
                [1] { $rule }では、{ $placed }を引くと、最後の1マスは{ $rest }です。
               *[other] { $rule }では、{ $placed }を引くと、残り{ $count }マスの合計は{ $rest }です。
            }
    }
step-renban-demand =
    { $placed-count ->
        [0] { $rule }には、連続する{ $length }個の数字が順不同で入ります。
       *[other] { $rule }には、{ $placed }を含む、連続する{ $length }個の数字が入ります。
    }
step-cage-options =
    { $sets-count ->
        [0] この合計を作れる候補の組み合わせは限られます
       *[other]
            { $by ->
                [digits] 同じ数字を使わずにこの合計を作れるのは{ $sets }だけです
                [needed] この数字を含み、候補から作れる組み合わせは{ $sets }だけです
                [left] 残る組み合わせは{ $sets }です
               *[candidates] 候補から作れる組み合わせは{ $sets }だけです
            }
    }
step-renban-options =
    { $sets-count ->
        [0] この連番を完成できる候補の組み合わせは限られます
       *[other]
            { $by ->
                [digits] 空きマスに入るのは{ $sets }だけです
                [needed] この数字を含めると、空きマスに入るのは{ $sets }だけです
                [left] 残る組み合わせは{ $sets }です
               *[candidates] 候補を見ると、空きマスに入るのは{ $sets }だけです
            }
    }
step-cage-combinations = { $demand }{ $options }。よって、{ step-conclusion }
step-cage-tried =
    { $sets-count ->
        [0] { $demand }{ step-by-example }
       *[other] { $demand }{ $options }。{ step-by-example }
    }
step-tried-sum =
    { $cells-count ->
        [1] もし{ $tried-cell }が{ $tried }なら、{ $cells }は{ $rest }になりますが、その数はそこに入りません
       *[other] もし{ $tried-cell }が{ $tried }なら、ほかのマスの合計は{ $rest }になりますが、そこに入る数字では作れません
    }
step-tried-repeat = もし{ $tried-cell }が{ $tried }なら、{ $cells }も{ $rest }になり、数字が重複します
step-tried-nothing-left = もし{ $tried-cell }が{ $tried }なら、{ $cells }の分が残りません
step-tried-balance = もし{ $tried-cell }が{ $tried }なら、ほかのマスに入る数字ではその差を作れません
step-tried-run = もし{ $tried-cell }が{ $tried }なら、ほかのマスの候補では連番を完成できません
step-cage-needs-digit =
    { $places-count ->
        [1] { $demand }{ $options }。そのため、{ $digit }は必ず{ $places }に入ります。そこから{ $targets }が見えるので、{ step-conclusion }
       *[other] { $demand }{ $options }。そのため、{ $digit }は必ず{ $places }に入ります。そのどのマスからも{ $targets }が見えるので、{ step-conclusion }
    }
step-digit-confined-to-cage = { $demand }{ $house }で{ $digit }が入るのは{ $places }だけなので、{ $digit }が必ず含まれます。{ $options }。よって、{ step-conclusion }
step-blocked-combination =
    { $blocked-count ->
        [0] { $demand }{ $need }こちらの組み合わせによっては、そちらに入る数字がなくなります。{ $options }。よって、{ step-conclusion }
       *[other] { $demand }{ $need }こちらで{ $blocked }を使うと、そちらに入る数字がなくなります。{ $options }。よって、{ step-conclusion }
    }
step-blocked-cell = どの空きマスからも{ $victims }が見え、そこには{ $digits }が入ります。
step-blocked-cage =
    { $theirs-count ->
        [0] どの空きマスからも、{ $rule }の空きマスが見えます。
       *[other] どの空きマスからも{ $rule }の空きマスが見え、そこには{ $theirs }が入ります。
    }
step-rule-of-45 =
    { $cages-count ->
        [0] { $houses }の数字の合計は{ $sum }です。
        [1]
            { $naming ->
                [tinted] このケージの合計は{ $known }で、{ $houses }の合計は{ $sum }です。
               *[named] { $cages }のケージの合計は{ $known }で、{ $houses }の合計は{ $sum }です。
            }
       *[other]
            { $naming ->
                [tinted] これらのケージの合計は{ $known }で、{ $houses }の合計は{ $sum }です。
               *[named] { $cages }の各ケージを合わせると{ $known }で、{ $houses }の合計は{ $sum }です。
            }
    }
step-rule-of-45-placed =
    { $side ->
        [houses] { $houses }の合計{ $total }には、{ $placed }も含まれます。
       *[cages] ケージの合計{ $total }には、外側にある{ $placed }も含まれます。
    }
step-rule-of-45-rest =
    { $side ->
        [inside]
            { $cells-count ->
                [1] 差し引くと、内側に残る1マスは{ $rest }です
               *[other] 差し引くと、内側に残る{ $cells }の合計は{ $rest }です
            }
       *[outside]
            { $cells-count ->
                [1] 差し引くと、外にはみ出す1マスは{ $rest }です
               *[other] 差し引くと、外にはみ出す{ $cells }の合計は{ $rest }です
            }
    }
step-rule-of-45-gap =
    { $side ->
        [inside] すると、内側に残る分（{ $cells }）から外にはみ出す分（{ $minus }）を引いた差は{ $rest }です
       *[outside] すると、外にはみ出す分（{ $cells }）から内側に残る分（{ $minus }）を引いた差は{ $rest }です
    }
step-split-cage = { $working }。{ $demand }このケージと先ほどのマスとの違いは{ $cells }だけで、その分は{ $rest }です
step-rule-of-45-places = { $working }。よって、{ $cell }は{ $digit }です。
step-rule-of-45-removes = { $working }。{ step-by-example }
step-leftovers = { $lines }の数字は、大部分がそこに重なるエリアの数字と同じです。そのため、食い違う部分である内側の{ $inside }と外側の{ $outside }には、同じ数字が入ります。
step-leftovers-places = { $same }一方には{ $placed }があり、他方でその数字が入る場所は1つだけなので、{ $cell }は{ $digit }です。
step-leftovers-hold = { $same }一方の{ $from }には{ $digits }しか入らないので、{ step-conclusion }
step-leftovers-lack = { $same }一方の{ $from }に{ $digits }が入ることはないので、{ step-conclusion }
step-sandwich-length =
    { $longest ->
        [0] { $rule }では、{ $ends }が隣り合います。
        [1] { $rule }では、{ $ends }の間に入る数字は1個だけで、それは{ $sets }です。
       *[other]
            { $by ->
                [sum] { $rule }では、{ $ends }の間に入る数字の個数は{ $lengths }です。
               *[candidates] { $rule }では、候補を見ると、{ $ends }の間に入る数字の個数は{ $lengths }です。
            }{ $sets-count ->
                [0] { "" }
               *[other] その組み合わせは{ $sets }です。
            }
    }
step-sandwich-ends =
    { $placed-count ->
        [0] { $length }これに合う{ $ends }の位置は{ $places }だけなので、{ step-conclusion }
       *[other] { $length }{ $placed }も考えると、これに合う{ $ends }の位置は{ $places }だけなので、{ step-conclusion }
    }
step-sandwich-filling =
    { $placed-count ->
        [0]
            { $count ->
                [1] { $rule }では、{ $ends }の間の1マスが{ $rest }です。
               *[other] { $rule }では、{ $ends }の間の{ $count }マスの合計が{ $rest }です。
            }
       *[other]
            { $count ->
                [1] { $rule }では、{ $placed }を引くと、{ $ends }の間の最後の1マスは{ $rest }です。
               *[other] { $rule }では、{ $placed }を引くと、{ $ends }の間の残り{ $count }マスの合計は{ $rest }です。
            }
    }{ $sets-count ->
        [0] この合計を作れて、残りも外側に収まる数字は限られるので、{ step-conclusion }
       *[other]
            { $count ->
                [1] ほかの数字は外側に入るので、{ step-conclusion }
               *[other] これを作れるのは{ $sets }だけで、ほかの数字は外側に入るので、{ step-conclusion }
            }
    }
step-dots = 点
step-signs = マスの間の印
step-unmarked-rules = ここでは{ $rules }も使います。
step-quadruple-digit = { $rule }により、{ $sought }は必ず{ $places }に入ります。そのすべてが見えるマスには入らないので、{ step-conclusion }
step-ways =
    { $order ->
        [given] { $rules }の条件を満たす{ $cells }の埋め方は、マスの順に{ $ways }だけです。
       *[any] { $rules }の条件を満たす{ $cells }の埋め方は、順不同で{ $ways }だけです。
    }
step-ways-unlisted = { $rules }の条件を満たす{ $cells }の埋め方を、すべて試します。
step-ways-inside = どの埋め方でもそのマスに入らない候補は消えるので、{ step-conclusion }
step-ways-outside = どの埋め方でも、近くの一部のマスから{ $digits }が除外されるので、{ step-conclusion }
step-ways-one = { $way }の場合を考えます。
step-case-suppose = { $place }が{ $digits }だと仮定します。
step-case-only-digit = すると、{ $place }には{ $digits }しか入りません。
step-case-only-places = すると、{ $house }で{ $sought }が入るのは{ $places }だけです。
step-case-needs = すると、{ $rules }により、{ $sought }は必ず{ $places }に入ります。
step-case-narrowed = すると、{ $rules }により、{ $limits }。
step-case-limit = { $place }は{ $digits }になります
step-case-no-digit = これでは、{ $place }に入る数字がなくなります。
step-case-no-place = これでは、{ $house }で{ $sought }の入る場所がなくなります。
step-case-no-filling = これでは、{ $rules }の条件を満たすように{ $cells }を埋められません。
step-case-fails = これは矛盾なので、{ step-conclusion }
step-count-digits = { $house }には、まだ{ $digits }が入っていません。
step-count-marks = { $rules }の条件を満たすには、{ $cells }でそのうち少なくとも{ $count }個を使います。
step-count-cells = { $cells }にはほかの候補がないので、そのうち{ $count }個を使います。
step-count-all-taken = これですべて使い切るので、{ step-conclusion }
step-turns-whisper = { $rule }では、小さい数字と大きい数字が交互に並びます。
step-count-too-few-digits =
    { $cells-count ->
        [1] それらの数字は{ $cells }の分が残らないので、{ step-conclusion }
       *[other] { $cells }には同じグループの数字が入りますが、それらの数字では残りが足りないので、{ step-conclusion }
    }
step-count-too-few-places =
    { $places-count ->
        [0] それらが入るのは{ $cells }だけなので、{ step-conclusion }
       *[other] { $cells }を除くと、それらが入るのは{ $places }だけで場所が足りないので、{ step-conclusion }
    }
step-same-first = { $first }に入る数字を、それが何かは決めずに追いかけます。
step-same-by-rule = { $rule }により、その数字は{ $twin }にも入ります。
step-same-by-house = すると、{ $house }でその数字が入るのは{ $twin }だけです。
step-same-candidates = その数字はこれらのマスすべてに共通する候補なので、{ step-conclusion }
step-same-no-place = その数字が{ $digits }だと、{ $house }で入る場所がなくなるので、{ step-conclusion }
step-sandwich-cases = { $length }{ step-by-example }
step-tried-sandwich = もし{ $tried-cell }が{ $tried }なら、{ $ends }をどこに置いてもその合計になりません

technique-ExtraHouseSingle = 追加ユニットのシングル
technique-LastCellOfASum = 合計の最後の1マス
technique-PlacedPartner = 確定した相手
technique-OneCombination = 唯一の組み合わせ
technique-ThermometerRange = 温度計の範囲
technique-RenbanReach = 連番の範囲
technique-SandwichEnds = サンドイッチの両端
technique-HighAndLow = 大小の交互
technique-NoPartner = 相手なし
technique-LeastAndGreatest = 最小と最大
technique-CageCombinations = ケージの組み合わせ
technique-RenbanRuns = 連番の組み合わせ
technique-SandwichFilling = サンドイッチの中身
technique-BetweenLine = ビトウィーンライン
technique-Quadruple = クアドラプル
technique-RuleCheck = ルールの確認
technique-NeededDigit = 必須の数字
technique-CommonPeer = 共通に見えるマス
technique-RuleOf45 = 45の法則
technique-SumCombinations = 合計の組み合わせ
technique-PartnerChain = 相手の連鎖
technique-NoPlaceLeft = 行き場なし
technique-ConfinedDigit = 閉じ込められた数字
technique-LawOfLeftovers = はみ出しの法則
technique-InniesAndOuties = イニーとアウティー
technique-SandwichCases = サンドイッチの場合分け
technique-ExtraHouseSubset = 追加ユニットの同盟
technique-BlockedCombination = 使えない組み合わせ
technique-SplitCage = ケージの分割
technique-InnieOutieDifference = イニーとアウティーの差
technique-QuadrupleDigit = クアドラプルの数字
technique-WaysToFill = 埋め方の列挙
technique-DigitInEveryWay = どの埋め方にもある数字
technique-SumsInAHouse = ユニット内の合計
technique-OddsAndEvens = 奇数と偶数
technique-SumsTogether = 合計の足し合わせ
technique-OverlappingSums = 重なる合計
technique-LongSum = 長い合計
technique-GroupCount = グループの数え上げ
technique-DigitCount = 数字の数え上げ
technique-BlockedWay = 使えない埋め方
technique-MarksTogether = 印の合わせ技
technique-SameDigit = 同じ数字
technique-PhistomefelRing = フィストメフェルリング
technique-ShortCase = 短い仮定
technique-LongCase = 長い仮定

## Errors

error-at-line = { $line }行目：{ $cause }
error-no-puzzle = 入力の最後まで、問題が見つかりませんでした
error-no-puzzle-in-list = ここから始まるJSONまたはリストに、問題が見つかりません
error-no-puzzle-in-field = このレコードの「{ $name }」に問題がありません
error-open-quote = このレコードで始まる引用符が閉じられていません
error-syntax = JSONの{ $column }文字目に構文エラーがあります
error-last-comma = JSONの{ $column }文字目に構文エラーがあります。閉じかっこの前にカンマがあります
error-rounded = 表計算ソフトがこの問題を数値として丸めたため、数字が失われています。列の形式を文字列にして、問題を入力し直してください
error-only-regions = これはエリアの配置だけで、初期数字の盤面がありません
error-unknown-link = この{ $name }へのリンクには、Sparkdokuが読める形式の問題がありません。リンクを開き、そこから問題の数字をコピーしてください
error-other-program = この問題は{ $name }の形式で、対応していません。作者にSudokuPadリンクをもらってください
error-coach-variant = この変則ルールの問題はsudoku.coachの形式で、対応していません。作者にSudokuPadリンクをもらってください
error-other-file =
    { $kind ->
        [spreadsheet] 表計算ファイル（.xlsx、.ods）には対応していません。CSVで保存してください
        [old-office] ExcelやWordのファイル（.xls、.doc）には対応していません。CSVかテキストで保存してください
        [document] ワープロの文書には対応していません。テキストで保存してください
        [pdf] PDFには対応していません。問題を入力するか、数字をコピーしてください
        [picture] この形式の画像には対応していません。PNG か JPEG で保存してください
        [archive] これはzipなどの圧縮ファイルです。先に展開してください
       *[binary] これはバイナリファイルか、UTF-8ではないテキストです
    }
error-second-puzzle = 1問だけのはずですが、ここから2問目が始まっています
error-shared-line = 1行に1問のはずですが、この行には2問あります
error-line-too-long = 行の長さが上限の64 KiBを超えています
error-too-deep = リストの入れ子が上限の{ $limit }段を超えています
error-needs-server = このリンクには問題が含まれていません。リンクを開き、そこから問題の数字をコピーしてください
error-needs-download = この短縮リンクにはサイトのサーバーが必要です。ゲームでこのリンクだけを開くか、sparkdoku-cliに--downloadを付けてください
error-download =
    { $cause ->
        [timed-out] sudokupad.appが{ $number }秒以内に応答しませんでした
        [too-large] sudokupad.appの応答が上限の{ $number } KiBを超えています
        [not-found] sudokupad.appにこのリンクの問題はありません
        [status] sudokupad.appがステータス{ $number }を返しました
       *[unreachable] sudokupad.appに接続できませんでした
    }。作者に長いリンクをもらうか、ブラウザーで { $address } を開いてテキストをすべてコピーしてください
error-reply-is-collection = この短縮リンクは問題集のもので、対応していません。SudokuPadで開き、1問のリンクをコピーしてください
error-reply-is-no-puzzle = sudokupad.appの応答は問題ではありません。作者に長いリンクをもらってください
error-newer = 新しいバージョンのSparkdokuのリンクです
error-other-xml = ルートが<{ $root }>のXMLですが、対応しているのはOpenSudokuのXMLだけです
error-saved-game = { $program }の保存データには対応していません
error-other-rules = この種類のナンプレはルールが異なるため、対応していません
error-damaged =
    { $source ->
        [list] リストが壊れているか、途中で切れています
        [xml] XMLが壊れているか、途中で切れています
        [game-element] game要素が壊れているか、途中で切れています
        [solo-id] SoloのIDが壊れているか、途中で切れています
        [jsudoku] JSudokuの文字列が壊れているか、途中で切れています
        [coach-state] sudoku.coachの状態データが壊れているか、途中で切れています
        [deleted-candidates] 消した候補のリストが壊れているか、途中で切れています
       *[link] リンクが壊れているか、途中で切れています
    }
error-unknown-rules = ルール{ $rules }には対応していません
error-bad-constraint = このSudoku Makerの問題の{ $number }番目のルールは壊れているか、盤面に合いません
error-cell-count = マスの数が{ $found }ですが、{ $expected }のはずです
error-digits-do-not-fit = この問題は{ $side }×{ $side }の盤面に{ $lowest }から{ $highest }の数字を使っていて、対応していません
error-unread-rules = 「{ $name }」はこの問題に別のルールを加えますが、この形式では読み込めません。f-puzzlesのJSONかリンクを使ってください
error-solution-breaks-rules = この問題に保存された解は、初期数字とSparkdokuが知っているルールに合いません。別のルールがあるか、問題に誤りがあります
error-solution-not-alone = Sparkdokuが知っているルールでは、この問題に保存された解のほかにも解があります。対応していないルールがあるか、初期数字が足りません
error-misshapen-rule =
    { $row ->
        [0] 種類が{ $key }のルールに、そのルールや盤面に合わないマスか値があります
       *[other] { $row }行{ $column }列の{ $key }に、そのルールや盤面に合わないマスか値があります
    }
error-regions = エリアは盤面全体を覆い、それぞれが1行と同じマス数でなければなりません
error-needs-boxes = ルール{ $key }にはブロックかエリアが必要ですが、この盤面にはどちらもありません
error-too-many-rules = ケージや線などの印の数が、上限の{ $limit }個を超えています
error-bad-field = 問題の{ $key }が整数ではありません
error-short-link = この短縮リンクにはサイトのサーバーが必要です。f-puzzlesかSudokuPadで開き、完全なf-puzzlesリンクを書き出してください
error-unpacks-too-large = リンクを展開すると、上限の{ $limit } KiBを超えます
error-puzzle-too-long = 問題のJSONが上限の{ $limit } KiBを超えています
error-oblong = 盤面が{ $rows }行{ $columns }列ですが、正方形でない盤面には対応していません
error-overlapping = この問題には複数の盤面や重なった盤面があり、対応していません
error-other-symbols = この問題は数字の代わりに「{ $symbol }」などの文字や記号を使うため、対応していません
error-other-digits = この問題は{ $side }×{ $side }の盤面に数字{ $digit }がありますが、対応している数字は1から{ $side }までです
error-repeats = この問題は行や列で数字が重複できるため、対応していません
error-left-out = 次のものを除いて問題を開きました：{ $parts }
error-left-out-part =
    { $part ->
        [image] 背景画像
        [solution] 保存された解（盤面が埋まっていません）
       *[rule] ルール「{ $name }」のチェック
    }
error-other-size = 盤面が{ $side }×{ $side }ですが、対応サイズは4から16までです
error-other-boxes = ブロックが{ $rows }行{ $columns }列の盤面には対応していません
error-line-length = 入力行のマスが{ $expected }個のはずですが、{ $found }個です
error-row-length = 行のマスが{ $expected }個のはずですが、{ $found }個です
error-row-count = 問題は{ $expected }行のはずですが、{ $found }行です
error-stray = { $row }行{ $column }列の「{ $symbol }」は、{ $side }×{ $side }の問題で使う記号ではありません
error-clash =
    { $kind ->
        [row] { $number }行目に{ $symbol }が2つあります（{ $first-column }列目と{ $second-column }列目）
        [column] { $number }列目に{ $symbol }が2つあります（{ $first-row }行目と{ $second-row }行目）
       *[box] ブロック{ $number }に{ $symbol }が2つあります（{ $first-row }行{ $first-column }列と{ $second-row }行{ $second-column }列）
    }
error-lost-clue = 状態データに、{ $row }行{ $column }列の初期数字がありません

## The text form

error-unknown-statement = 「{ $name }」はルール名でもキーワードでもありません
error-misspelt-statement = 「{ $name }」はルール名でもキーワードでもありません。「{ $nearest }」ではありませんか？
error-bad-word = 「{ $name }」は数でも r1c2 のようなマスでもありません
error-crooked-run = 「{ $name }」のマスは同じ行、列、対角線に並んでいません。マスを1つずつ書いてください
error-outside-board = { $name } は{ $side }×{ $side }の盤面の外です。大きさは「size」で指定します
error-given-twice = { $row }行{ $column }列には別の初期数字がすでにあります
error-statement-needs =
    { $what ->
        [number] 「{ $name }」には数を1つ書きます
        [no-number] 「{ $name }」には数を書きません
        [other-number] 「{ $name }」にこの数は使えません
        [digits] 「{ $name }」にはマスと1から{ $side }の数字が必要です
        [no-cells] 「{ $name }」は盤面全体のルールなので、マスを書きません
        [area] 「{ $name }」には異なるマスが1個から{ $side }個必要です
        [pair] 「{ $name }」には辺で接する2つのマスが必要です
        [line] 「{ $name }」には線のマスが必要で、同じマスは続けられません
        [arrow] 「{ $name }」には円のマスと、それに続く線のマスが必要です
        [outside] 「{ $name }」には手がかりの隣にある端のマスと、その方向の次のマスが必要です
        [corner] 「{ $name }」には1つの角を囲む4つのマスが必要です
        [copy] 「{ $name }」にはいくつかのマスと、それを写す同じ数のマスが必要です
       *[other] 「{ $name }」はこの形では{ $side }×{ $side }の盤面に合いません
    }
error-no-solution = 解がありません
error-multiple-solutions = 解が複数あります
error-not-found = 探索の範囲内では、条件に合う問題が見つかりませんでした。別のシードなら見つかるかもしれません
error-size-not-offered = 新しい問題のサイズは4、6、8、9、10、12、16です。ほかのサイズの問題も、開いて遊べます
error-level-not-offered = 4×4と6×6の問題は、初級、中級、上級のみです
error-technique-not-offered = このサイズと対称性では、その解法が最も難しい手になることはないか、まれすぎて見つかりません
error-variant-not-offered = 変則ナンプレは、9×9が初級から達人まで、6×6が初級から上級までです。ただし、6×6のウィンドウと、6×6のアンチナイトの上級はありません。霧は上級までです
error-impossible = このサイズでは、それらのルールをすべて同時に満たす盤面はありません
error-symmetry-not-offered = 6×6のジグソーは対角線について対称にできません。別の対称性を選んでください
error-not-under-fog = 霧は、盤面の外にヒントがあるルールや、印がないことに意味があるルールとは組み合わせられません
error-mix-not-found = このサイズと難易度では、それらのルールがすべて必要な問題が見つかりませんでした。ルールを減らすか、難易度やシードを変えてください
error-not-an-address = アドレスはhttps://かhttp://で始まり、空白を含まず、200文字以内である必要があります
error-too-many-drawings = 問題が上限（図形5,000個、点100,000個、文字64 KiB）を超えています
error-off-board = 図形、霧、または保存された解が盤面に合いません

## Setting a puzzle

workbench = 問題を作る
bench-untitled = 無題
bench-details = この問題
bench-drafts = 下書き
bench-test = テスト
bench-back = 作成に戻る
bench-not-ready = テストや共有には、解がちょうど1つ必要です。
bench-more = 他のルール
bench-drawn-rules = 描くルール
bench-whole-board = 盤面全体のルール
bench-symmetry = 対称性
bench-no-symmetry = 対称なし
bench-turn = 回転
bench-mirror = 左右
bench-diagonal = 対角線
bench-no-fog = 霧をなくす
bench-how-digit = マスを押してから、数字を押します。
bench-how-fog = 最初から見えるマスを押すか、なぞります。残りは霧になります。
bench-how-regions = エリアごとになぞります。マスを押すとエリアから外れます。
bench-how-cell = マスを押すと印が付き、もう一度押すと消えます。
bench-how-candidates = マスを押してから、入れてよい数字を押します。
bench-how-area = マスをなぞります。エリアを押すと消えます。
bench-how-cage = マスをなぞってから、数を入力します。ケージを押すと変更できます。
bench-how-edge = マスから隣のマスへなぞります。もう一度なぞると消えます。
bench-how-sign = 小さい数字から大きい数字へなぞります。
bench-how-line = 線の始点からなぞります。線を押すと消えます。
bench-how-valued-line = 線をなぞります。通常と違う数にする場合は入力します。
bench-how-arrow = 丸からなぞります。長丸にするには、そのマス数を入力します。
bench-how-outside = ヒントの隣のマスから内側へなぞり、数を入力します。
bench-how-corner = 角を斜めになぞってから、数字を入力します。
bench-how-copy = コピーするマスをなぞります。クローンを押すと消えます。
bench-how-place-copy = 最初のマスのコピー先を押してください。
bench-how-number = 表示する数を入力してください。
bench-misfit = このルールは、そのマスやこのサイズの盤面には使えません。
bench-needs-boxes = 「{ $rule }」にはブロックかエリアが必要です。
bench-bad-number = { $number }はここには使えません。別の数を入力してください。
bench-no-solution = 解なし
bench-one-solution = 解は1つ
bench-several = 解は複数
bench-regions-unfinished = エリアが未完成
bench-cells-left = 完成したエリアに入っていないマスは{ $count }個です。最後のエリアは描かなくてもかまいません。
bench-solutions = 解は{ $count }個
bench-about-so-many = 解は約{ $count }個
bench-about-power = 解は約{ $whole }.{ $tenth } × 10^{ $exponent }個
bench-ignores-fog = この結果は霧を考えていません。霧の中でも解けるか試してください。
bench-about-notes = メモは、いずれかの解に現れる数字です。メモのないマスにはどれも入ります。
bench-about-differing = 2つの解は、色の付いたマスで異なります。
bench-unknown-rules = Sparkdokuが知っているルールだけで数えています。
bench-finding-conflict = 矛盾する条件を探しています…
bench-conflict = { $count }個の条件が矛盾しています。そのマスは赤で示します。
bench-reach = 論理だけで{ $count }個の数字が決まります（「{ $level }」まで）。
bench-reach-none = 論理だけで決まる数字はまだありません。
bench-solved-by-logic = 難易度は「{ $level }」です。最も難しいのは{ $count }手中の{ $number }手目、{ $step }です。
bench-all-needed = すべての条件が必要です。
bench-show = 表示
bench-notes = メモ
bench-solution = 解
bench-nth-solution = 解{ $number }
bench-steps = 手順
bench-step-number = { $number } / { $count }
bench-hardest = 最難の手
bench-no-step = 論理で進める手はまだありません。
bench-suggestions = 提案
bench-suggestion = { $clue }を加えると、{ $solutions }
bench-not-needed = { $clue }は不要です
bench-repair = { $clue }は、正しくは{ $number }です
bench-may-be-at-fault = { $clue }だけが原因かもしれません
bench-part-of-conflict = { $clue }は矛盾の一部です
bench-add = 追加
bench-show-all = { $count }件すべて表示
bench-complete = 自動で仕上げる
bench-add-fewest = 最小限の数字を追加
bench-stop = 探索中… キャンセル
bench-completed = 数字を{ $count }個追加しました。難易度は「{ $level }」です。
bench-not-completed = 何も追加しませんでした：{ $cause }。
bench-author = 作者名
bench-our-words = ルールを自動で書く
bench-about-our-words = 編集するまで、ルールは描いた内容に合わせて変わり、各プレイヤーの言語で表示されます。
bench-about-own-words = この文章はそのまま表示されます。描いた内容に合わせて更新してください。
bench-drop-drawings = 元の図形を消す
bench-about-drawings = 元の図形は、対応するルールを消しても残ります。
bench-new = 新しい下書き
bench-facts = 数字：{ $digits } · ルール：{ $rules }
bench-remove-question = この下書きを削除しますか？
bench-about-drafts = 下書きは、最初の変更からここに保存されます。
workbench-effect = 好きなルールで自作します
edit-puzzle = この問題を編集
edit-puzzle-effect = コピーを編集。このゲームは記録外になります
test-play = テスト
about-test-play = このテストは保存も集計もされません。鉛筆のボタンで戻れます。
share-elsewhere = SudokuPad
save-picture = 画像として保存
save-picture-effect = ルール付きのSVGファイル
picture-saved = 画像を保存しました。
picture-not-saved = 画像を保存できませんでした：{ $cause }。
imported-drafts = 下書きを{ $count }件読み込みました。
draft-conflict = 解がありません。色の付いた条件が矛盾しています。確認してください。
draft-change-sum = 解がありません。入力ミスの候補 { $number } / { $count }：{ $cell }のケージは{ $typed }ではなく{ $sum }です。
clue-name-given = { $cell }の{ $digit }
clue-name-on-edge = { $first }と{ $last }の間の{ $name }
error-too-easy = すでに解は1つで、その難易度より簡単です。条件を減らすか、より簡単な難易度を選んでください
error-not-completed = その難易度になる数字が見つかりませんでした。別の難易度を試してください
bench-rule =
    { $kind ->
        [Jigsaw] エリア
        [NoBoxes] ブロックなし
        [RisingDiagonal] 右上がり対角線
        [FallingDiagonal] 右下がり対角線
        [Windoku] ウィンドウ
        [DisjointGroups] 同位置グループ
        [ExtraRegion] 追加エリア
        [AntiKnight] アンチナイト
        [AntiKing] アンチキング
        [NonConsecutive] 非連続
        [Cage] ケージ
        [ProductCage] 積ケージ
        [Clone] クローン
        [RowIndexer] 行インデックス
        [ColumnIndexer] 列インデックス
        [Odd] 奇数
        [Even] 偶数
        [Minimum] 最小
        [Maximum] 最大
        [Thermometer] サーモ
        [SlowThermometer] スロー温度計
        [Whisper] ウィスパー
        [Renban] 連番
        [Palindrome] 回文
        [RegionSum] 等和ライン
        [EntropicLine] エントロピー
        [ModularLine] モジュラー
        [ParityLine] 偶奇ライン
        [Zipper] ジッパー
        [Nabner] ナブナー
        [SameDifference] 等差ライン
        [TenLine] テンライン
        [Lockout] ロックアウト
        [DoubleArrow] 両矢印
        [Between] ビトウィーン
        [Arrow] アロー
        [WhiteDot] 白い点
        [BlackDot] 黒い点
        [NegativeRatio] 黒い点をすべて表示
        [Xv] XV
        [NegativeXv] XVをすべて表示
        [Inequality] 不等号
        [Quadruple] クアドラプル
        [LittleKiller] リトルキラー
        [Sandwich] サンドイッチ
        [XSum] Xサム
        [Skyscraper] ビル
        [NumberedRoom] ナンバードルーム
        [Candidates] 候補の指定
       *[other] { $kind }
    }
