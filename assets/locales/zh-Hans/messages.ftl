### This translation was made by a language model, and corrections are welcome (see CONTRIBUTING.md).
###
### Sudoku = 数独
### cell = 格, 格子; board, grid = 盘面
### row, column, box = 行, 列, 宫
### house = 单元 (never used for a cell); line (a row or column) = 行列, 线
### region = 区域; cage = 虚线框
### clue, given = 已知数
### candidate = 候选数; note = 笔记
### rule out = 排除; see = 看到
### hidden single = 排除法; naked single = 唯一余数; singles = 基础技巧
### locked candidates = 区块; pointing = 宫区块; claiming = 行列区块
### pair, triple, quad = 数对, 三数组, 四数组
### naked, hidden = 显性, 隐性
### fish = 鱼; Swordfish = 剑鱼; Jellyfish = 水母; fin = 鳍; sashimi = 退化
### X-Wing, XY-Wing, W-Wing and the like keep their English names
### Skyscraper = 摩天楼; Two-String Kite = 双线风筝; Turbot Fish = 多宝鱼
### unique rectangle = 唯一矩形; empty rectangle = 空矩形
### colouring = 染色
### chain, loop = 链, 环; strong link, weak link = 强链, 弱链; forcing chain = 强制链
### almost locked set = 待定数组
### rule of 45 = 45法则; law of leftovers = 割补法
### classic = 标准; variant = 变型
### killer, jigsaw, diagonal, windoku = 杀手, 锯齿, 对角线, 窗口
### thermo, arrow, kropki, even-odd = 温度计, 箭头, 黑白点, 奇偶
### anti-knight, anti-king, non-consecutive = 无马, 无缘, 不连续
### whispers, renban, sandwich, little killer = 德国耳语, 连番, 三明治, 小杀手

## The language

language-name = 简体中文
first-weekday = 1
language = 语言 · Language
language-not-loaded = 无法下载该语言。请检查网络或刷新页面，然后重新选择。

## Shared words

cancel = 取消
close = 关闭
ok = 确定
size = 大小
other-size = 其他大小
level = 难度
higher-level = 提高难度
solved = 已完成
play = 开始
tell-more = 更多提示
name = Sparkdoku
nothing-generated = 没有找到这类题目，请重试。
no-file-chosen = 未选择文件
menu = 菜单
mistakes = 错误
pause = 暂停
undo = 撤销
hint = 提示
nothing-selected = 盘面，未选中格子
lesson = 课程
back = 返回
export = 导出
puzzle-refused = 这道题{ $reason }，无法开始。
not-opened = 未能打开：{ $cause }。
choice-option = { $choice }：{ $option }
figure = { $name }：{ $value }
size-name = { $side }×{ $side }
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-expert = 专家
level-master = 大师
level-extreme = 极难
level-beyond = 极难+
level-unrated = 未评级
level-unchecked = 未验证
cell-name = r{ $row }c{ $column }
cell-spoken = 第{ $row }行第{ $column }列
list-comma = { $first }、{ $next }
cell-empty = 空
previous-link = 上一环节
next-link = 下一环节
mistake-count = { $count }次错误
per-cent = { $share }%
automatic-notes = 自动笔记
kind = 题型
kind-classic = 标准
kind-mixed = 混合规则
kind-fog = 迷雾
kind-published = 自定规则
variant-name =
    { $variant ->
        [killer] 杀手
        [jigsaw] 锯齿
        [diagonal] 对角线
        [windoku] 窗口
        [thermo] 温度计
        [arrow] 箭头
        [kropki] 黑白点
        [xv] XV
        [even-odd] 奇偶
        [anti-knight] 无马
        [anti-king] 无缘
        [non-consecutive] 不连续
        [whispers] 德国耳语
        [renban] 连番
        [sandwich] 三明治
        [full-kropki] 全标黑白点
        [full-xv] 全标XV
        [entropic] 熵线
        [zipper] 拉链线
        [region-sum] 等和线
        [palindrome] 回文线
        [between] 区间线
        [quadruple] 四格提示
        [x-sum] X和
        [skyscraper] 摩天楼
        [fog] 迷雾
       *[little-killer] 小杀手
    }
previous-kind = 上一题型
next-kind = 下一题型

## Backup

storage-warning = 保留你的游戏记录
about-storage = 此浏览器可能会删除你的游戏和统计数据。连续七天不访问，Safari就会删除。安装Sparkdoku即可保留，也可以导出备份。
how-to-install = 要安装，请在浏览器菜单中选择“添加到主屏幕”“添加到程序坞”或“安装”，然后在其中导入你的备份。
install = 安装
export-too-large = 文件会超过256 MB的上限，请先删除一些未完成的游戏
bad-game = 第{ $number }局：{ $cause }
exported = 你的游戏、统计和设置已导出。
not-exported = 未能导出：{ $cause }。
imported =
    { $count ->
        [0] 该文件中的游戏这里都已经有了。
       *[other] 已导入{ $count }局游戏。
    }
settings-not-imported = 未导入文件中的设置，因为你已在这里选择了自己的设置。
import-stopped = 存储出错，导入已中止。可以放心重试。
not-imported = 未能导入：{ $cause }。

## Cages

sum-heading = { $count }格之和为{ $sum }
sum-short = { $count }格和{ $sum }
no-cage-selected = 选中虚线框可查看组合
selection-sum = 这{ $count }格之和为{ $sum }
selection-no-sum = 这{ $count }格之和未知
about-combinations = 点按一个组合可将它划掉。
cage-heading = 虚线框：{ $sum }
diagonal-heading = 斜线：{ $sum }
arrow-heading = 指向{ $tip }的箭头
arrow-heading-with-sum = 指向{ $tip }的箭头：{ $sum }
sandwich-row = 第{ $number }行
sandwich-column = 第{ $number }列
sandwich-heading = { $line }：{ $low }和{ $high }之间的和为{ $sum }
empty-sandwich = { $low }和{ $high }相邻。
next-sum = 此处的下一个和，当前第{ $number }个，共{ $count }个
no-combination = 没有哪个组合符合盘面上的数字。
no-combination-short = 没有符合的组合
many-combinations = 组合太多。剩下不超过{ $count }个时会列出。
many-combinations-short = 组合太多，暂不列出
about-totals = 选中完整的行、列或宫可查看总和。
about-cages = 虚线框内的数字不重复，相加等于框上的数。选中几个完整的框可查看总和。
strike-out = 划掉{ $digits }
more-combinations = 更多组合，第{ $page }页，共{ $count }页

## Daily puzzles

next-daily = 下一道每日题
daily = 每日一题
streak =
    { $days ->
        [0] 每天完成一题，开始连续打卡。
       *[other] 你已连续打卡{ $days }天。
    }
calendar-month = { $year }年{ month-name }
daily-date = { month-name }{ $day }日 { weekday-name }
days-in-a-row = 连续{ $days }天
continue-daily = 继续
daily-solved-in = 用时{ $time }
days-solved-in = { month-name }完成天数
dailies-solved = 已完成题数
calendar-day =
    { $begun ->
        [0] { month-name }{ $day }日{ weekday-name }，已完成{ $solved }题
       *[other] { month-name }{ $day }日{ weekday-name }，已完成{ $solved }题，{ $begun }题进行中
    }
play-today = 开始今日题目：{ $level }
continue-today = 继续今日题目：{ $level }
month-name =
    { $month ->
        [1] 1月
        [2] 2月
        [3] 3月
        [4] 4月
        [5] 5月
        [6] 6月
        [7] 7月
        [8] 8月
        [9] 9月
        [10] 10月
        [11] 11月
       *[12] 12月
    }
weekday-name =
    { $weekday ->
        [1] 星期一
        [2] 星期二
        [3] 星期三
        [4] 星期四
        [5] 星期五
        [6] 星期六
       *[7] 星期日
    }
weekday-short =
    { $weekday ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
previous-month = 上个月
next-month = 下个月
daily-variant = 今日变型：{ $kind }
short-link = 短链接
about-short-link = 这个链接本身不含题目，题目在SudokuPad的服务器上。
download = 从{ $site }下载
downloading = 正在从{ $site }下载…

## The editor

editor = 录入题目
blank = 留空
clear = 清空
solve = 求解
hide = 隐藏
draft-replaced = 此盘面替换了你正在录入的盘面。点“撤销”可以找回。
draft-brought-back = 这是之前的盘面。另一个也已保留，点“撤销”可以依次切换。
draft-not-imported = 编辑器里已有另一道题，因此没有导入文件中录入到一半的题目。清空编辑器后重新导入即可。
next-fix = 下一处
fix = 修正
draft-empty = 逐行输入已知数。按空格键或0可留空。
draft-unique = 有唯一解，难度为{ $level }。
draft-unique-beyond = 有唯一解，但需要试数。
draft-unique-grading = 有唯一解，正在评定难度…
draft-begun = 目前有{ $clues }个已知数，有多个解。
draft-several = 有多个解：阴影格无法确定。可能有已知数漏填、填错或错位。
draft-no-fix = 无解，而且不是单独一处笔误造成的。
draft-checking = 正在检查…
draft-change =
    无解。疑似笔误{ $number }/{ $count }：
    { $cell }应是{ $digit }，而不是{ $typed }。
draft-change-several =
    无解。疑似笔误{ $number }/{ $count }：{ $cell }可能是{ $digits }。
    请核对原题。点“修正”填入{ $digit }，点“下一处”看其他可能。
draft-move =
    无解。疑似笔误{ $number }/{ $count }：
    { $cell }的{ $typed }应填在{ $to }。
draft-remove =
    无解。疑似笔误{ $number }/{ $count }：
    { $cell }的{ $typed }有误或多余。
draft-cell-slip = 可能是笔误
draft-cell-undecided = 无法确定
draft-cell-blank = 空
draft-cell-region = 由{ $cells }组成的区域
photo = 照片
photo-spoken = 盘面的照片
photo-doubts = 请核对标有“?”的{ $count }格。
photo-other-grids = 图片中有多个盘面，已读取最大的一个。
digit-kind = 此数字
kind-clue = 已知数
kind-entry = 我填的
next-doubt = 下个“?”
next-doubt-spoken = 下一个存疑的格子
draft-cell-entry = 你填的{ $digit }
draft-cell-doubtful = 可能识别有误
tool = 绘制
tool-digits = 数字
tool-cages = 虚线框
tool-regions = 区域
diagonals = 对角线
about-regions = 从区域内开始拖动可扩大该区域，并占用其他区域的格子。最后一个区域不必画。
digit-keys = 按键：Z数字，X虚线框，C区域，V对角线。
cage-keys = 按键：Shift加方向键画虚线框。空格键跳到下一个未画的格子，Delete擦除该框。
region-keys = 按键：Shift加方向键画区域。空格键跳到下一个未画的格子，Delete擦除该区域。
draft-no-cages = 拖过一个虚线框的各格，再输入它的和。
draft-no-regions = 依次拖过每个区域的各格。
draft-no-sum = 请输入{ $cell }处虚线框的和。
draft-impossible-sum =
    { $count ->
        [1] { $cell }处的虚线框：没有哪个数字等于{ $sum }。
       *[other] { $cell }处的虚线框：{ $count }个不同的数字凑不出{ $sum }。
    }
draft-wrong-total = 各框之和总计{ $total }，但应为{ $due }。
draft-in-pieces = { $cell }处的轮廓分成了几块。请擦除后重画。
draft-small-region = { $cell }处的区域应有{ $side }格，现有{ $count }格。
draft-no-region = 还有{ $count }格不属于任何区域。
draft-uncaged =
    { $count ->
       *[other] 目前有多个解。还有{ $count }格不在任何虚线框内。
    }
draft-variant-several = 有多个解。已知数、轮廓或对角线可能有遗漏、错误或错位。
draft-variant-unsolvable = 无解。请检查已知数、和值与轮廓。

## Command-line help

flags-about = 以烟花收尾的数独。不带参数时打开已保存的游戏
flag-size = 以此大小开始新游戏：4、6、8、9、10、12或16
flag-level = 以此难度开始新游戏：easy、medium、hard、expert、master或extreme
flag-variant = 以此变型或几种变型的混合开始新游戏：killer、jigsaw、diagonal、windoku、thermo、arrow、kropki、xv、even-odd、anti-knight、anti-king、non-consecutive、whispers、renban、sandwich、little-killer、full-kropki、full-xv、entropic、zipper、region-sum、palindrome、between、quadruple、x-sum、skyscraper或fog
flag-language = 更改游戏语言，例如de或ja
flag-seed = 开始由此种子生成的游戏
flag-puzzle = 游玩此题目、链接或题集，可以是文本或文件
flag-base-url = 分享链接和二维码所打开的网页地址
flag-data-dir = 将游戏和设置保存在此处，而不是系统的数据文件夹

## The board and its dialogs

working = 正在准备题目
about-help = “检查”“撤销错误”和“揭示”算作使用辅助，“补全”超过{ $cells }格也算。
limit-title = 已错三次
limit-body = 你仍可以做完这道题，但用时不计入成绩。
go-on = 继续，不计成绩
hints = 提示
link-damaged = 链接已损坏
not-offered = 4×4和6×6题目只有简单、中等和困难三种难度。
not-generated = 未能生成题目：{ $cause }。
variant-refused = 按读到的规则，这道题{ $reason }，无法开始。
forked = 这局游戏在另一个窗口中也玩过。两个版本都保存在“我的游戏”中。
played-on-both = 这局游戏在本设备上也继续玩过。盘面显示的是你刚打开的版本，另一个在“{ games }”中。
unranked = 不计成绩
unranked-by-setting = “{ show-mistakes }”现在显示的信息比你填数时更多，因此本局不再计入成绩。
time = 用时
paused = 已暂停
resume = 继续
mode = 模式
redo = 重做
erase = 擦除
more = 更多
game-damaged = 数据已损坏
bad-rules = 其规则适用于另一种大小的盘面
bad-move = 第{ $number }步与题目不符
bad-puzzle = 其题目{ $reason }
kind-of-game = { $size }{ $level }
kind-of-daily = 每日题，{ month-short }{ $day }日，{ $puzzle }
kind-of-variant = { $kind }，{ $level }
sized-variant = { $size }{ $kind }
month-short = { month-name }
standing-automatic-notes = 自动笔记
standing-helped = 用过辅助
standing-unranked = 不计成绩
paint-orange = 橙色
paint-turquoise = 青色
paint-green = 绿色
paint-yellow = 黄色
paint-violet = 紫色
paint-pink = 粉色
cell-in-fog = 在迷雾中
paint-grey = 灰色
paint-lime = 黄绿色
paint-blue = 蓝色
cell-given = 已知数
cell-notes = 笔记{ $digits }
cell-corner-notes = 角标笔记{ $digits }
cell-centre-notes = 居中笔记{ $digits }
cell-note-colour = 笔记{ $digit }为{ $colour }
cell-wrong = 错误
cell-clashing = 冲突
cells-selected = 已选中{ $count }格
status-daily = 每日题，{ month-short }{ $day }日
status-daily-unranked = { month-short }{ $day }日，不计成绩
mistakes-of-limit = { $count }/{ $limit }
verdict-fine = 目前没有错误
verdict-no-clash = 没有冲突。答案未知
verdict-wrong = { $count }个数字有误
verdict-went-back = 已回退{ $count }步
verdict-erased = 已擦除{ $count }个错误数字
verdict-full-but-wrong = 已填满，但还不对
verdict-bookmarked = 已存书签，可从“更多”返回
verdict-not-only-singles = 还不行：仍需要更难的步骤
verdict-finish-blocked = 还不行：有数字填错了
verdict-already-right = 这个数字是对的
status-notes-hidden = 笔记已隐藏
choose-note-to-colour = 请按要涂色的笔记数字
verdict-given-up = 你已放弃，这是答案
mode-digit = 数字
mode-notes = 笔记
mode-corner = 角标
mode-centre = 居中
mode-colour = 涂色
mode-pen = 画笔
key-spoken = { $symbol }，还剩{ $remaining }个
key-remaining = 剩{ $count }
colour-the-cell = 格子
colour-a-note = 笔记
colour-this-note = 笔记{ $digit }
more-notes = 笔记
more-bookmark = 书签
more-help = 辅助
more-game = 本局
fill-notes = 填满笔记
fill-notes-effect = 标出每格所有可填的数字
check = 检查
check-effect = 标出填错的数字
check-clashes-effect = 标出冲突的数字
go-back = 撤销错误
go-back-effect = 回到最近一个没有错误的局面
restart = 重来
restart-effect = 清空盘面，计时继续
hide-notes = 隐藏笔记
show-notes = 显示笔记
hide-notes-effect = 隐藏期间仍会保留
bookmark = 存书签
bookmark-effect = 记住当前局面
return = 回书签
return-effect = 回到书签记住的局面
reveal = 揭示
reveal-effect = 填入所选格的正确数字
finish = 补全
finish-effect = 只剩最简单的步骤时，填完余下各格
give-up = 放弃
give-up-effect = 显示答案
give-up-question = 要放弃吗？
about-giving-up = 你将看到答案，本局不算完成。
show-solution = 显示答案
keep-playing = 继续游戏
next-puzzle = 下一题
result-faster = 比你平时的{ $usual }快{ $gap }。
result-slower = 比你平时的{ $usual }慢{ $gap }。
result-as-usual = 和你平时的用时正好一样。
result-shared = 我用{ $time }完成了Sparkdoku（{ $game }）
hint-count = { $count }次提示
result-solved-before = 以前玩过
result-given-up = 已放弃，不算获胜
result-unchecked = 盘面已填满且没有冲突。Sparkdoku 无法检查作者的自定规则。
result-first = 首次完成此题型
result-best = 刷新纪录，快了{ $gain }
result-streak = 连续打卡
result-setter-says = 作者留言：“{ $message }”
attempts =
    { $count ->
        [0] 正在验证答案并评定难度
       *[other] 正在尝试第{ $count }道题
    }

## Help

about = 关于
third-party = 第三方许可证
learn-the-rules = 用4×4入门
help = 帮助
rule-fill = 在每个空格里填一个数字。
rule-no-repeat = 每行、每列、每宫的数字都不重复。
rule-one-solution = 每道题都有且只有一个解。
help-row = { $action }：{ $keys }
help-device = 操作方式
help-touch = 触屏
help-keyboard = 键盘和鼠标
help-digit-touch = 先点格子，再点数字键。再点同一个数字可将其去掉。
help-digit-first-touch = 先点数字键，再点要填入的格子。
help-marks = 笔记和颜色
help-marks-touch = 在数字键上方选择模式，再点按键。
help-select-several-touch = 用一根手指划过格子。
help-zoom-touch = 在盘面上用两根手指缩放。
help-pan = 移动放大的盘面
help-pan-touch = 用两根手指拖动。
help-pan-keys = 右键拖动
help-double-tap = 双击
help-double-tap-touch = 双击数字可选中所有相同数字；双击只有一个笔记的格子可填入该数字。
help-long-press = 长按
help-long-press-touch = 只会选中，所以手指停在屏幕上不会填数。
help-pen-touch = 在中心或角之间拖动可画线。点格子画圈，再点一次画叉。
help-selecting = 选择
help-writing = 填写
help-game = 游戏
help-move = 移动
help-move-keys = 方向键
help-select-several = 多选
help-select-several-keys = 拖动、Shift或Ctrl
help-select-equal = 选中相同数字
help-select-equal-keys = 双击
help-digit = 填数
help-digit-keys = 对应的数字或字母
help-note = 笔记
help-note-keys = Shift+数字
help-centre-note = 居中笔记（如启用）
help-centre-note-keys = Ctrl+数字
help-colour = 涂色
help-colour-keys = Ctrl+Shift+1–9
help-mode = 切换模式
help-mode-keys = 空格键或Z X C V
help-pen = 画笔（在“更多”中开启）
help-pen-keys = B
help-pen-line = 格间连线
help-pen-line-keys = 从格子中心拖动，或Shift+方向键
help-pen-diagonal = 斜线
help-pen-diagonal-keys = Shift+Home、End、PgUp、PgDn
help-pen-edge = 沿边画线
help-pen-edge-keys = 从格角拖动，或Ctrl+方向键
help-pen-circle = 圈、叉
help-pen-circle-keys = 点击格子，或Enter
help-pen-edge-cross = 边上的叉
help-pen-edge-cross-keys = 点击边，或Ctrl+Shift+方向键
help-erase = 擦除
help-erase-keys = Delete、Backspace或0
help-undo = 撤销、重做
help-undo-keys = Ctrl+Z、Ctrl+Y
help-hint = 提示
help-hint-keys = ?
help-zoom = 缩放
help-zoom-keys = 滚轮、双指、+和−
help-rules = 变型规则
help-rules-keys = R
help-pause = 暂停、新游戏、更多
help-pause-keys = P、N、M
help-paste = 粘贴、打开、复制题目
help-paste-keys = Ctrl+V、O、C
help-mac = 在Mac上
help-mac-keys = Cmd+Z、V、O、C
help-buttons = 移到按钮
help-buttons-keys = Tab
help-close = 关闭、取消选中
help-close-keys = Esc
about-version = Sparkdoku { $version }，使用Bevy、Hanabi和egui制作。
about-licence = 这是自由软件，采用MIT或Apache 2.0许可证。
about-translations = 各语言的译文由语言模型从英语译出，可能有误。
help-colour-note = 给单个笔记涂色
help-colour-note-keys = 按两次V、数字、1–9
help-only-note = 填入格内唯一的笔记

## Hints

searching = 正在寻找最简单的一步…
apply = 应用
list-and = { $first }和{ $last }
list-and-more = { $first }等
hint-wrong-heading =
    { $count ->
        [1] 有一个数字填错了
       *[other] 有{ $count }个数字填错了
    }
hint-wrong = 改正之前，后面的推理都不可靠。
hint-look-again = 再看一看
hint-check-cells = 请检查{ $cells }。
hint-erase-heading = 擦除后再继续
hint-erase = { $cells }所填的数字与答案不同。
hint-lost-note-heading = 少了一个笔记
hint-lost-note = 有一格的笔记漏掉了它的正确数字。
hint-check-notes = 请检查{ $cell }的笔记。
hint-restore-heading = 补回笔记
hint-restore = { $cell }的笔记漏掉了{ $digit }，而它正是这一格的正确数字。
hint-stale-heading = 有些笔记过时了
hint-stale = 有些候选数曾被某个数字排除，而那个数字现在已经不在了。点“应用”可补回。
hint-no-step-heading = 没有可讲解的步骤
hint-no-step = 根据 Sparkdoku 在此可用的规则，推不出简单的步骤。请重读作者的规则，或继续以揭示一个数字。
hint-will-reveal = 请看 { $cell }。下一步将揭示它的数字。
hint-revealed = 在答案中，{ $cell } 是 { $digit }。
no-hints-unchecked = 这道题没有提示，因为它未附答案，而 Sparkdoku 不了解它的全部规则。
hint-where-heading = 该看哪里
hint-which-digit =
    { $count ->
        [1] 看看{ $cells }。你能填出哪个数字？
       *[other] 关键在{ $cells }。你能填出哪个数字？
    }
hint-what-goes =
    { $count ->
        [1] 看看{ $cells }。它能排除什么？
       *[other] 关键在{ $cells }。它们能排除什么？
    }
hint-link-number = 环节{ $number }/{ $count }
hint-stage-number = 提示{ $number }/3
hint-next-caption = 下一步看哪里

## Opening puzzles

open = 打开
about-opening = 也可以把文件拖放到盘面上。
text-too-large = 文本超过了题目16 MB的大小上限
collection = 题集
next-unsolved = 下一道未解题
solved-mark = ✓已完成
paste = 粘贴
paste-effect = 已复制的题目、链接或截图
open-file = 打开文件
open-file-effect = 题目、题集或照片
take-photo = 拍照
take-photo-effect = 纸上的题目，做了一半也行
reading-picture = 正在读取图片。图片不会离开此设备。
picture-no-grid = 图片中没有找到数独。请换一张盘面完整、清晰明亮的图片。
picture-other-size = 图片中的盘面是{ $rows }×{ $columns }格，但只能读取9×9和6×6。请拍下整个盘面，或手动录入。
picture-too-large = 图片超过了{ $megapixels }百万像素、{ $megabytes } MB的上限。请裁剪，或拍一张小一些的。
picture-damaged = 图片已损坏，或其格式在这里无法读取。请另存为PNG或JPEG后重试。
type-in = 手动录入
type-in-effect = 照着纸上录入，并检查笔误
collection-effect = 你上次打开的列表
puzzle-count = { $count }道题
unreadable-count = { $count }道无法读取
collection-row = { $number }，{ $puzzle }{ $mark }
begun = 已开始
drawings-not-read = 注意：{ $warning }。

## My games

about-solved-games = 最多保留最近的50局。选择一局已解出的游戏即可复盘。
about-games = 只要走过一步，中途离开的游戏就会留在这里。每日题总会保留。
no-unfinished-games = 没有未完成的游戏。开始一局，它会保留在这里，直到完成。
no-finished-games = 完成一道题后，可以在这里逐步复盘。
remove = 删除
keep = 保留
games = 我的游戏
game-given-up = 已放弃
unfinished = 未完成
finished = 已结束
remove-question = 删除这局（{ $game }）？
cells-left = 还剩{ $count }格
open-solved-game = 复盘
on-the-board = 当前游戏
all-kinds = 全部题型

## New game

start = 开始
game-is-kept = 当前这局会保存在“我的游戏”中。
new-game = 新游戏
about-easy-4x4 = 八个已知数。
about-medium-4x4 = 六个已知数。
about-hard-4x4 = 四个已知数，不能再少了。
about-easy = 只用排除法就能解出。
about-medium = 需要唯一余数或区块。
about-hard = 需要数对、三数组或四数组。
about-expert = 需要鱼、Wing或矩形类技巧。
about-master = 需要链或待定数组。
about-extreme = 需要强制链。
about-easy-variant = 每次只看一个标记就能解出。
about-medium-variant = 需要笔记，并推敲标记允许哪些数字。
about-hard-variant = 需要结合多个标记或行列宫。
about-expert-variant = 需要鱼、Wing或更难的求和。
mix-kinds = 混合题型
more-kinds = 更多题型
about-mixing = 最多选择{ $most }种题型。
mix-is-full = 最多混合{ $most }种题型，否则标记太多，难以看清。请先取消一种。
about-mix = { $mix }：{ $rules }
classic-rule = 每行、每列、每宫的数字都不重复。
variant-rule =
    { $variant ->
        [killer] 虚线框内的数字不重复，相加等于框上的数。
        [jigsaw] 不规则的区域取代了宫。
        [diagonal] 两条大对角线上，每个数字也各出现一次。
        [windoku] 每个阴影窗口内，每个数字也各出现一次。
        [thermo] 温度计上的数字从圆球一端起逐格增大。
        [arrow] 箭头上的数字相加，等于其圆圈内的数字。
        [kropki] 白点两侧的数字相差1，黑点两侧的数字是两倍关系。
        [xv] X两侧的数字之和为10，V两侧的数字之和为5。
        [even-odd] 灰色方块内填偶数，灰色圆圈内填奇数。
        [anti-knight] 相隔一个马步（“日”字）的两格，数字不同。
        [anti-king] 斜向相邻的两格，数字不同。
        [non-consecutive] 上下或左右相邻的两格，数字不能连续。
        [whispers] 绿线上相邻的数字至少相差5，在6×6上至少相差3。
        [renban] 紫线上是一组连续的数字，顺序不限。
        [sandwich] 盘外的数是该行或该列中夹在最小与最大数字之间的数字之和。
        [full-kropki] 白点两侧的数字相差1，黑点两侧的数字是两倍关系。所有的点都已标出。
        [full-xv] X两侧的数字之和为10，V两侧的为5。所有的X和V都已标出。
        [entropic] 桃色线上任意连续三格，各有一个小数、中数和大数。
        [zipper] 在淡紫线上，与圆点等距的两格之和等于圆点上的数字。
        [region-sum] { rule-text-RegionSum }
        [palindrome] { rule-text-Palindrome }
        [between] { rule-text-Between }
        [quadruple] { rule-text-Quadruple }
        [x-sum] { rule-text-XSum }
        [skyscraper] { rule-text-Skyscraper }
        [fog] 迷雾遮住标记，填入正确的数字即可驱散。未选其他标记时，遮住的是杀手数独。
       *[little-killer] 带箭头的数是它所指斜线上的数字之和。
    }

## The web page

page-description = 从4×4到16×16的数独，以烟花收尾。
page-canvas = 数独。方向键移动，数字键填数，Tab键移到按钮。
page-loading = 正在加载…
page-starting = 正在启动…
page-controls = 控件
page-no-connection = 无法加载Sparkdoku。请检查网络连接。
page-not-loaded = 无法加载Sparkdoku。
page-not-started = Sparkdoku无法启动。
page-stopped = Sparkdoku已停止运行。你的游戏已保存。
page-retry = 重试
page-needs-javascript = Sparkdoku需要JavaScript。
page-needs-simd = 此浏览器版本过旧，无法运行Sparkdoku。请更新：Safari需要16.4或更高版本。
page-clipboard-needs-https = 浏览器只允许地址以https开头的页面这样做
page-no-converter = 无法下载此操作所需的部分，请检查网络后重试
page-needs-webgl2 = 此浏览器无法显示Sparkdoku。请更新浏览器，或在其设置中开启图形加速。
page-needs-webgpu = Sparkdoku需要WebGPU，而此浏览器不支持。
want-pen = 用画笔画线、圈和叉
erase-pen = 清除笔迹
pen-circle = { $colour }圆圈
pen-cross = { $colour }叉号
pen-line = { $direction }的{ $colour }连线
pen-up = 向上
pen-up-right = 向右上
pen-right = 向右
pen-down-right = 向右下
pen-down = 向下
pen-down-left = 向左下
pen-left = 向左
pen-up-left = 向左上
pen-edge-line = { $edge }有{ $colour }线
pen-edge-cross = { $edge }有{ $colour }叉号
pen-top-edge = 上边
pen-right-edge = 右边
pen-bottom-edge = 下边
pen-left-edge = 左边

## Practice

practice = 学习
welcome = 第一次玩数独？先学规则
no-thanks = 不用了
all-lessons = 全部课程
try-one = 试一题
try-again = 再试一次
another = 换一题
skip = 跳过
let-me-try = 我来试试
answer = 答案
list-or = { $first }或{ $next }
cell-candidates = 候选数{ $digits }
the-rules = 规则
first-steps = 入门
rules-of-variants = 各类型的规则
more-techniques = 更多技巧
start-lesson = 开始
continue-lesson = 继续
so-many-of = { $number }/{ $count }
learnt = 已学会
well-done = 做得好
all-learnt = 全部学会
all-learnt-text = 你已学完这部分的所有课程。每一课都可以随时再练。
step-of = 步骤{ $number }/{ $count }
the-rule = 规则
the-idea = 思路
an-example = 例题
rules-rows = 这是一道已完成的小数独。每一行里，1、2、3、4各出现一次。
rules-columns = 每一列里，每个数字也各出现一次。
rules-boxes = 每个粗线围成的宫也是如此。规则只有这些。
rules-goal = 填满空格，使每行、每列和每宫里都没有重复的数字。完全不需要猜。
rules-cell-names = 格子按位置命名。这一格是{ $cell }，即第{ $row }行第{ $column }列。
look-at-candidates = { $nudge }小数字是候选数，即这一格还能填的数字。这里只显示有关的候选数。
look-at-one-candidate = { $nudge }小的{ $digit }标出了还能填它的格子。其他候选数已隐藏。
chain-key = 实线箭头表示“不是这个，就是那个”，虚线箭头表示“是这个，就不是那个”。实心圆表示假设为真，空心圆表示假设为假。
task-finding-puzzle = 正在找题…
task-unproven = 没错，但理由不同
right-anyway = 对，答案正是如此，符合所有规则。
wrong-breaks-rule = 这不符合本盘面的附加规则。{ $rule }
wrong-leaves-nothing = 这样一来，{ $other }填任何数字都不符合规则。
wrong-leads-to-nothing = 目前还符合规则。但接着填下去，{ $other }就没有数字可填了。
finish-lesson = 完成
lesson-learnt = 已学会：{ $name }
learnt-then-next = 可以玩一道用到它的题，或继续下一课：{ $next }。
play-puzzle = 玩一局
go-to-next-lesson = 下一课
rule-out = 排除
place = 填数
to-practise = 待练习
start-here = 从这里开始，先学4×4
cost-stalls = 它让你卡住了{ $stalls }次
cost-hints = 它让你用了{ $hints }次提示
cost-both = 它让你卡住了{ $stalls }次，用了{ $hints }次提示
task-finding = 正在寻找局面…
task-wrong = 不是这个
task-right = 答对了
task-told = { $name }：答案
task-rules = 找出只剩一个空格的行、列或宫。选中这一格并填上数字。
task-rule-out = { $name }：选中一格，按下用此技巧能排除的数字。
task-place = { $name }：选中一格，按下用此技巧能填出的数字。
lesson-caption = 课程 · { $level }
rule-of-this-board = 这个盘面有一条附加规则。{ $rule }
your-answer = 你的答案
answer-placed = { $cell }是{ $digit }？
answer-ruled-out = { $cell }不是{ $digit }？
wrong-filled = { $cell }已经有数字了。请选一个空格。
wrong-clash =
    { $house ->
        [row] 同一行的{ $peer }已经是{ $digit }了。
        [column] 同一列的{ $peer }已经是{ $digit }了。
        [region] 同一区域的{ $peer }已经是{ $digit }了。
        [rule] { $peer }已经是{ $digit }了，而本题的规则要求这两格不同。
       *[box] 同一宫的{ $peer }已经是{ $digit }了。
    }
wrong-no-candidate = { $digit }不是这一格的候选数：之前的步骤已经排除了它。
wrong-placed = { $cell }还可能是{ $others }，而且在答案中它不是{ $digit }。
wrong-ruled-out = { $digit }正是{ $cell }的正确数字，不可能被排除。
wrong-other-technique = 结论没错，但依据是“{ $other }”，而不是“{ $technique }”。
wrong-unproven = 结论没错，但这里用“{ $technique }”推不出来。
variants = 变型
learnt-of = 已学会{ $learnt }/{ $count }
rule-of-variant = { $kind }规则

## Review

review = 复盘
replay = 回放
previous = 上一个
next = 下一个
plot = 正确数字随时间的变化
no-review = 这局游戏的记录已不在，无法复盘。
previous-move = 上一步
next-move = 下一步
move-number = 第{ $number }/{ $count }步
move-made = 第{ $number }/{ $count }步：在{ $cells }填{ $digit }
finding-number = { $number }/{ $count }
review-examining = 正在分析你的每一步…
review-mistakes =
    { $count ->
        [0] 没有错误
       *[other] { $count }次错误（红点）
    }
review-beyond-singles =
    { $count ->
        [0] 每个数字都能用基础技巧填出。
       *[other] 有{ $count }个数字只靠基础技巧填不出（圆圈）。
    }
review-stalls =
    { $count ->
        [0] 你一次也没有卡住。
       *[other] 色带是你卡得最久的时段。
    }
review-partial = 开头的几步是在别处完成的，未计入。
review-drag = 沿图表拖动即可回放。
finding-stall = 卡住了{ $time }
finding-easiest-step = 最简单的一步：{ $technique }。{ $reason }
finding-wrong-digit = 你在{ $cell }填的{ $digit }是错的。这次卡住的大部分时间里，盘面都无解。
finding-lost-note = 你从{ $cell }删去了笔记{ $digit }，但它正是正确的数字。按你的笔记是无解的。
finding-beyond-singles = { $cell }的{ $digit }只靠基础技巧填不出
finding-hardest-step = 此前最难的一步：{ $technique }。{ $reason }
finding-mistake = 错误：在{ $cell }填了{ $digit }
finding-clash =
    { $house ->
        [row] 当时同一行的{ $peer }已经是{ $digit }了。
        [column] 当时同一列的{ $peer }已经是{ $digit }了。
        [region] 当时同一区域的{ $peer }已经是{ $digit }了。
        [rule] 当时{ $peer }已经是{ $digit }了，而本题的规则要求这两格不同。
       *[box] 当时同一宫的{ $peer }已经是{ $digit }了。
    }
finding-ruled-out = 排除它的依据：{ $technique }。{ $reason }
finding-guess = 简单的技巧都排除不了它，连数对和三数组也不行，所以这一步是猜的。

## Settings

base-url = 网页版地址，用于链接和二维码
no-base-url = 无：分享可粘贴的代码
not-an-address = 地址应以https://开头，且不含空格。
settings = 设置
show-mistakes = 显示错误
entry-order = 填数方式
sound = 声音
no-sound = 此版本的Sparkdoku没有声音。
sudokupad-habits = SudokuPad习惯
about-sudokupad-habits = 使用角标与居中笔记，仅在检查时显示错误，并提供画笔。
mistake-limit = 最多错三次
remove-notes = 清除已排除的笔记
show-clock = 显示计时
note-style = 笔记位置
symbols = 大盘面使用的符号
highlight-houses = 高亮行、列、宫
highlight-digits = 高亮相同数字
highlight-notes = 高亮相同笔记
theme = 主题
high-contrast = 高对比度
reduced-motion = 减少动画
interface-scale = 界面缩放
import = 导入
settings-play = 游戏
settings-notes = 笔记
settings-input = 输入
settings-look = 外观
settings-data = 数据
about-export = “导出”会把全部数据写入一个文件。
about-import = “导入”会合并文件，不删除任何内容。
mistakes-at-once = 立即
mistakes-only-clashes = 仅冲突
mistakes-on-check = 检查时
cell-first = 先选格
digit-first = 先选数字
notes-in-grid = 固定位置
notes-in-corner-and-centre = 角标与居中
follow-system = 系统
theme-light = 浅色
theme-dark = 深色
on = 开
off = 关
volume-low = 低
volume-medium = 中
volume-high = 高
about-automatic-notes = 自动笔记会显示每格所有可填的数字，并随每次填数更新。这类游戏单独记录最佳用时。
left-handed = 左手布局
calculator-keypad = 7、8、9排在键盘顶部
large-digits = 放大数字和笔记
colour-dashes = 用短线区分颜色
accent = 强调色
accent-blue = 蓝色
accent-teal = 青色
accent-green = 绿色
accent-plum = 紫色

## Sharing and printing

share = 分享
qr-code = 二维码
send = 发送…
paper = 纸张
puzzles = 题数：本题及同类新题
per-page = 每页题数
solutions = 末尾附答案
print-sheets = 单页
print-book = 题册
print-title = 标题
print-no-title = 数独
print-book-puzzles = 新题目，从简单到当前难度
large-print = 大字版
print-progress = 已生成题目：{ $done }/{ $count }
print-too-few = 只找到{ $count }道答案各不相同的此类题目，请减少题数
print-no-glyph = 标题的第{ $number }个字符无法打印，请更换
print-no-font = 无法下载标题或作者姓名所需的字体，请检查网络
print-paused = 游戏已暂停。继续游戏后才能打印题目。
save-pdf = 保存为PDF
share-link = 链接
share-hand-off = 接力
share-text = 文本
share-print = 打印
clues-alone = 只含已知数
copy-puzzle = 复制题目
with-your-marks = 包含你填的数字和笔记
copy-position = 复制局面
format-line = 单行
format-rows = 分行
format-grid = 网格
format-pencil-marks = 候选数
format-sdk = SDK
paper-letter = Letter
paper-a4 = A4
about-link = 打开这道题，不含你的操作。
about-code = 这道题的代码，可粘贴到任何Sparkdoku中。
too-long-for-code = 这道题太大，无法生成二维码。请改为复制。
about-hand-off = 在另一台设备上接着玩这一局。
about-shortened = 二维码容量有限，省去了最早的操作：仍可撤销{ $kept }步。
about-shortened-code = 二维码容量有限，省去了最早的操作：仍可撤销{ $kept }步。复制的内容包含全部操作。
copy-link = 复制链接
copy-code = 复制代码
copied = 已复制。
not-copied = 未能复制：{ $cause }。
not-shared = 未能发送：{ $cause }。
printed = PDF已保存，可以打印了。
not-printed = 未能保存PDF：{ $cause }。
share-result = 分享成绩
result-copied = 已复制✓
copy-sudokupad = 复制SudokuPad链接
copy-sudokupad-effect = 在那里玩这道题
format-cannot-hold = 该格式无法完整保存这道题，请改为复制SudokuPad链接
copy-fpuzzles = 复制f-puzzles链接
copy-fpuzzles-effect = 在那里修改这道题
copy-json = 复制为JSON
copy-json-effect = f-puzzles格式，供程序使用

## Screen readers

spoken-region = 区域{ $number }
spoken-cage =
    { $number ->
        [0] 未标和值的虚线框，包含{ $cells }
       *[other] 和为{ $number }的虚线框，包含{ $cells }
    }
spoken-shading =
    { $number ->
        [0] 阴影区，包含{ $cells }
       *[other] 阴影区{ $number }，包含{ $cells }
    }
spoken-line = { $line }，经过{ $cells }
spoken-diagonal = 对角线
spoken-thermometer = 递增的温度计
spoken-whisper = 绿线
spoken-renban = 紫线
spoken-palindrome = 灰色虚线
spoken-between = 两端各有一个圆圈的线
spoken-region-sum = 蓝线
spoken-slow-thermometer = 从圆泡起的慢温度计
spoken-dutch-whisper = 橙线
spoken-entropic = 桃色线
spoken-modular = 青线
spoken-parity = 红线
spoken-zipper = 中央有圆点的淡紫线
spoken-nabner = 黄线
spoken-same-difference = 粉线
spoken-ten-line = 灰色点线
spoken-lockout = 两端有菱形的线
spoken-double-arrow = 双箭头
spoken-product-cage = 积为{ $number }的虚线框，包含{ $cells }
spoken-smaller = 小于{ $cell }
spoken-larger = 大于{ $cell }
spoken-row-indexer = 绿格，行索引
spoken-column-indexer = 红格，列索引
spoken-x-sum = 圆圈中的X和{ $number }，{ $side }
spoken-skyscraper = 方框中的楼房数{ $number }，{ $side }
spoken-numbered-room = 菱形中的房间号{ $number }，{ $side }
spoken-from-left = 从左侧起
spoken-from-right = 从右侧起
spoken-from-top = 从上方起
spoken-from-bottom = 从下方起
spoken-arrow = 箭头，从{ $circle }的圆圈出发，经过{ $cells }
spoken-edge = 与{ $cell }之间有{ $sign }
spoken-white-dot = 白点
spoken-black-dot = 黑点
spoken-x = X
spoken-v = V
spoken-numbered = 标有{ $number }的{ $mark }
spoken-odd = 灰色圆圈，奇数
spoken-even = 灰色方块，偶数
spoken-minimum = 比相邻格小
spoken-maximum = 比相邻格大
spoken-row-sandwich = 本行三明治和为{ $sum }
spoken-column-sandwich = 本列三明治和为{ $sum }
spoken-diagonal-sum = 斜线和为{ $sum }，经过{ $cells }
spoken-corner = 标有{ $digits }的圆圈，位于{ $cells }之间
spoken-label = 标有 { $text }
spoken-candidates = { $digits }之一

## Statistics

played = 局数
best = 最佳
no-figure = –
nothing-solved = { $group }：完成一道这类题目，用时就会显示在这里。
about-plot = 圆圈表示不计入这些用时的游戏。
no-statistics = 完成一道题后，这里会显示你的用时。
of-games-begun = { $count }局的胜率
with-no-mistake = 无错误
time-played = 总用时
total-minutes = { $minutes }分钟
total-hours = { $hours }小时{ $minutes }分
group-solved = 完成{ $count }局
group-best = 最佳{ $time }
usual-time-of = { $group }：通常用时{ $time }
faster-than-at-first = 比刚开始时快{ $time }
latest-games = 最近
statistics = 统计
outcome-daily = 每日题
longest-streak = 最长连续
day-count = { $days }天
times-with = 用时类别
own-notes = 手动笔记

## Files, storage and the window

clipboard-empty = 剪贴板中没有文本或图片
newer-data = 部分存档来自更新版本的Sparkdoku，已原样保留。
from-newer = 它来自更新版本的Sparkdoku
no-data-folder = 此系统没有数据文件夹
no-local-storage = 此浏览器不允许网页存储任何内容
quota-full = 浏览器分配给本网站的存储空间已满
browser-refused = 浏览器不允许此操作，请检查本网站的权限
disk-full = 磁盘已满
file-missing = 找不到文件或其文件夹
file-forbidden = Sparkdoku无权使用该文件或文件夹
file-is-folder = 这是文件夹，不是文件
clipboard-failed = 无法使用剪贴板
device-failed = 此设备出了问题
file-too-large = 文件超过了256 MB的上限
no-file-dialog = 此系统没有文件对话框，请安装zenity或xdg-desktop-portal-gtk等桌面门户
no-display = Sparkdoku找不到可用来打开窗口的显示器；sparkdoku-cli无需显示器即可运行。
no-gpu = Sparkdoku找不到可用的GPU：需要Vulkan、Metal或DirectX 12驱动程序。
no-keyboard-library = Sparkdoku需要系统库libxkbcommon-x11才能打开窗口。
render-failed = 图形设备出错，Sparkdoku已停止运行。你的游戏已保存，重新启动Sparkdoku即可继续。
neither-file-nor-puzzle = 没有这个文件，它也不是一道题目（{ $cause }）
bad-parameter = 未使用链接中的“{ $name }”：{ $cause }。
not-one-of = 应为{ $names }之一
not-a-number = 应为整数
storage-failed = 无法保存你的游戏：{ $cause }。你仍可以继续玩。
save-set-aside = 有一个存档无法读取：{ $cause }。它已另行存放，并未删除。
json-cut-short = 内容不完整
json-foreign = 这不是Sparkdoku的数据
bad-interface-scale = 界面缩放不在50到200之间
bad-volume = 音量超过了100
puzzle-damaged = 题目已损坏或不完整
puzzle-too-large = 题目太大，Sparkdoku无法打开
plain-error-no-puzzle = 其中没有题目
plain-error-needs-download = 此短链接需要下载，请单独打开
plain-error-not-found = 没有找到这样的题目，请重试
plain-error-impossible = 这些规则在这种大小下无法组合；请去掉一条
plain-error-mix-not-found = 没有找到需要用上所有这些规则的题目；请重试、减少规则或换一个难度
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

## A variant's rules

rules = 规则
set-by = 出题人：{ $setter }
about-fog = 迷雾遮住了部分题目。填入正确的数字即可驱散。
about-recognised = 这道题未附答案。Sparkdoku 根据图形和文字推断出规则，按这些规则恰有一个答案。
about-unrated = Sparkdoku 知道作者的答案，但不了解全部规则。错误按该答案判定，提示有时只能揭示一个数字。
about-unchecked = 这道题未附答案，而 Sparkdoku 不了解它的全部规则。它会显示冲突，但无法给出提示或检查你的答案。
base-rule =
    { $boxes ->
        [no] 每行、每列中，每个数字各出现一次。
       *[yes] 每行、每列、每宫中，每个数字各出现一次。
    }

## Lessons

idea-LastCell = 只剩一个空格的行、列或宫，也只缺一个数字。从1数起，数到缺的那个就填进去。每填一个数字，都看看它所在的行、列、宫里有没有下一个。
idea-HiddenSingle = 选一个数字，再选一个缺少它的宫、行或列。逐个看其中的空格：所在的行、列或宫已有这个数字的，就划掉。如果只剩一格，数字就填在那里。先从盘面上出现得多的数字入手。
idea-NakedSingle = 选一个空格，划掉它所在的行、列、宫里已有的所有数字，剩下的就是它的候选数。如果只剩一个，就填进去。可以试试数字较多的行与列相交的格子。
idea-Pointing = 如果一个数字在某宫里能填的位置都在同一行或同一列，这个宫就一定会把它填在这条线上。这条线在宫外的其余格子就不能填它。在宫里找排成一线的两三个相同笔记。
idea-Claiming = 如果一个数字在某行或某列里能填的位置都在同一宫，这条线就会用掉该宫的这个数字，宫内其余格子就不能填它。这就是从行列的角度看宫区块。
idea-NakedPair = 同一单元（行、列或宫）里有两格，候选数都只有相同的两个。不论顺序如何，两格都各占一个，所以该单元的其他格子都不能填这两个数字。
idea-HiddenPair = 在某行、某列或某宫里，两个数字都只能填在相同的两格。这两格必须留给它们，所以格内的其他候选数都可删去。数一数每个数字有几个位置，就能找到它。
idea-NakedTriple = 同一行、列或宫里的三格，合起来只有三个候选数。它们会用掉这三个数字，所以该行、列或宫的其他格子都可删去这些数字。不必每格都三个俱全：12、23、13也可以。
idea-HiddenTriple = 在某行、某列或某宫里，三个数字只能填在三格之内。这三格必须留给它们，所以格内的其他候选数都可删去。列出只有两三个位置的数字，看看哪些集中在相同的几格。
idea-NakedQuad = 同一行、列或宫里的四格，合起来只有四个候选数。它们会用掉这四个数字，所以该行、列或宫的其他格子都可删去这些数字。到几乎全是空格的地方去找。
idea-HiddenQuad = 在某行、某列或某宫里，四个数字只能填在四格之内。这四格必须留给它们，所以格内的其他候选数都可删去。它常藏在几乎全是空格、写满笔记的地方。
idea-XWing = 在两行里，一个数字都只能填在相同的两列。两行必然占据这个矩形的一组对角，所以两列的这个数字都在矩形上，两列的其他格子可删去它。行列互换同样成立。
idea-RemotePair = 沿着一串候选数都是相同两个的格子走，每格都能看到下一格，即同行、同列或同宫。两个数字会交替出现。相隔奇数步的两格各占一个，所以能同时看到这两格的格子，两个数字都不能填。
idea-Skyscraper = 一个数字在两条平行的线上各有两个位置，且两条线各有一端彼此对齐。这两端不能都是它，所以另外两端，即“楼顶”，必有一个是它。能同时看到两个楼顶的格子可删去它。
idea-TwoStringKite = 一个数字在某行和某列各有两个位置，且各有一个位于同一宫。宫里的这两个最多只能成立一个，所以两个远端必有一个是它。能同时看到两个远端的格子可删去它。
idea-TurbotFish = 找两个单元（行、列或宫），某个数字在其中都只有两个位置，且两边各有一个位置能互相看到。这两处不能都是它，所以两个远端必有一个是它。能同时看到两个远端的格子可删去它。
idea-XyWing = 取三个各有两个候选数的格子。枢纽格是X或Y，它能看到两个翼格：一个是X或Z，另一个是Y或Z。无论枢纽格填哪个，总有一个翼格是Z。所以能同时看到两个翼格的格子可删去Z。
idea-XyzWing = 枢纽格是X、Y或Z，它能看到两格：一格是X或Z，另一格是Y或Z。三格中必有一格是Z。所以能同时看到这三格的格子可删去Z，这样的格子就在枢纽格所在的宫里。
idea-Swordfish = 在三行里，一个数字都只能填在相同的三列之内。这三行会用掉三列的这个数字，所以三列的其他格子可删去它。某一行可以只有三个位置中的两个。行列互换同样成立。
idea-WWing = 有两格都是X或Z。另有一个单元，X在其中只有两个位置，分别能看到这两格中的一格。两个位置必有一个是X，它看到的那格就成了Z。所以能同时看到这两格的格子可删去Z。
idea-UniqueRectangle1 = 分布在两行、两列、两宫的四个空格不能全是X或Y，否则两个数字可以互换，而题目只有一个解。如果三个角都只有X和Y，第四个角就既不是X也不是Y。
idea-UniqueRectangle2 = 跨两宫的矩形不能全是X和Y，否则会有两个解。如果相邻两角都只多出同一个候选数，另两角没有额外的候选数，那么这两角必有一个是它。能同时看到这两角的格子可删去它。
idea-UniqueRectangle4 = 跨两宫的矩形不能全是X和Y，否则会有两个解。其中两角只有X和Y。如果X必须在另两角之一，那么另两角都不能是Y。
idea-UniqueRectangle3 = 跨两宫的矩形不能全是X和Y，所以有额外候选数的两角中，必有一角填额外的数。把这些额外的数看作一格，如果它在两角共同的单元里构成显性数对或三数组，其他格子就可删去其中的数字。
idea-UniqueRectangle5 = 跨两宫的矩形不能全是X和Y，否则会有两个解。如果额外的候选数只有一个数字，出现在一组对角或三个角上，那么其中必有一角是它。能同时看到这些角的格子可删去它。
idea-UniqueRectangle6 = 跨两宫的矩形有一组对角只有X和Y。在它的两行或两列里，X都没有别的位置。另两角中任何一个填X，四个角就会全是X和Y，造成两个解。所以另两角都可删去X。
idea-HiddenRectangle = 跨两宫的矩形有一角只有X和Y。在它的对角所在的行和列里，X都只能填在矩形上。如果那个对角填Y，四个角就会全是X和Y，造成两个解。所以那个对角不是Y。
idea-BugPlusOne = 如果每个空格都有两个候选数，且每个候选数在各单元里都出现两次，题目就会无解或有两个解。当只有一格有三个候选数时，全靠多出的那个来避免这种局面。填入在该行出现三次的那个数字。
idea-AvoidableRectangle = 唯一矩形也可以利用你已经填入的数字。如果三个角交叉填着X和Y，且四个角都不是已知数，最后一角就不能补全这个结构，否则两个数字互换就会得到第二个解。你填入的数字是彩色的。
idea-FinnedXWing = 近似X-Wing，只是其中一行在某个角所在的宫里多出一两个位置，称为“鳍”。要么鳍是这个数字，要么X-Wing成立。X-Wing本可排除、同时又能看到整个鳍的格子，可删去这个数字。
idea-SashimiXWing = 这是缺了鳍旁那个角的带鳍X-Wing，道理不变：要么鳍是这个数字，要么两列的这个数字都在这两行里。这两列中位于其他行、又能看到整个鳍的格子，可删去这个数字。
idea-EmptyRectangle = 在某宫里，一个数字的位置都落在一行加一列上。在别处找一条线，该数字在线上只有两个位置，其中一个在上述那一行。如果这个位置是它，宫里的它就只能在那一列；如果不是，远端的位置就是它。能同时看到两者的格子可删去它。
idea-Jellyfish = 在四行里，一个数字都只能填在相同的四列之内。这四行会用掉四列的这个数字，所以四列的其他格子可删去它。留意几乎还没填过的数字。行列互换同样成立。
idea-FinnedSwordfish = 近似剑鱼，只是在某一宫里有多出的位置，称为“鳍”。要么鳍是这个数字，要么剑鱼成立。剑鱼本可排除、同时又能看到整个鳍的格子，可删去这个数字。
idea-SashimiSwordfish = 这是一种带鳍剑鱼，鳍所在的线上除鳍以外只有一个位置。要么鳍是这个数字，要么三条线会用掉与之交叉的三条线的这个数字。交叉线上位于结构之外、又能看到整个鳍的格子，可删去这个数字。
idea-WxyzWing = 同一单元的三格合起来有四个候选数。第四格是X或Z，且能看到它们所有的X。如果它是X，那三格就只剩三个数字，其中必有一格是Z。所以能看到这四格中所有Z的格子可删去Z。
idea-FinnedJellyfish = 近似水母，只是在某一宫里有多出的位置，称为“鳍”。要么鳍是这个数字，要么水母成立。水母本可排除、同时又能看到整个鳍的格子，可删去这个数字。
idea-SashimiJellyfish = 这是一种带鳍水母，鳍所在的线上除鳍以外只有一个位置。要么鳍是这个数字，要么四条线会用掉与之交叉的四条线的这个数字。交叉线上位于结构之外、又能看到整个鳍的格子，可删去这个数字。
idea-SimpleColouring = 凡是一个数字在某单元里只有两个位置，就给它们涂上相反的颜色，再由此扩展。必有一种颜色全部为真。在同一单元里出现两次的颜色为假；能同时看到两种颜色的格子可删去这个数字。
idea-MultiColouring = 给同一数字互不相连的两片位置染色，各用两种颜色。如果一片的某种颜色能看到另一片的某种颜色，它们的相反色必有一种为真，能同时看到这两种相反色的格子可删去这个数字。能看到另一片全部两种颜色的颜色为假。
idea-XChain = 只看一个数字。强链连接它在某单元里仅有的两个位置：一个为假，另一个就为真。弱链连接能互相看到的位置。强弱交替，首尾都是强链，则两端必有一端为真。能同时看到两端的格子可删去这个数字。
idea-XyChain = 沿着一串各有两个候选数的格子走，每格都能看到下一格。如果第一格不是Z，它就是另一个数字，从而确定下一格，依此类推。如果最后一格推出是Z，那么无论如何总有一端是Z。能同时看到两端的格子可删去Z。
idea-Medusa = 这是跨数字的染色。给一格仅有的两个候选数、一个数字在某单元里仅有的两个位置涂上相反的颜色，再由此扩展。必有一种颜色全部为真。自相矛盾的颜色为假；两种颜色都能排除的候选数可以删去。
idea-InferenceChain = 在格内或单元内，交替用强链（一个为假，另一个就为真）和弱链（不能同时为真）连接候选数。首尾都是强链时，两端必有一端为真。两端都能排除的候选数为假。
idea-InferenceLoop = 如果交替推理链的两端互相排斥，它就闭合成环。这时每条弱链都恰有一端为真。格内的弱链可删去该格的其他候选数，单元内的弱链可从该单元的其余格子删去这个数字。
idea-SueDeCoq = 在宫与某行或某列相交处取两三格，再从这条线上和宫里各添一些格子，两边不含相同的数字，直到格数与候选数的个数相等。这时每个数字恰好用一次，所以可从它所属的线或宫的其余格子删去。
idea-AlsXz = 待定数组是同一单元里候选数比格数多一个的一组格子。取两个这样的数组，它们的X全都能互相看到。必有一组没有X，因而要用上其余所有数字。对两组共有的数字Z，能看到两组所有Z的格子可删去Z。
idea-GroupedChain = 这种推理链有一个节点是区块：某数字在宫与行列相交处的几个位置，读作“它在其中之一”。位置看似太多的地方，也能借区块形成强链。两端都能排除的候选数为假。
idea-GroupedLoop = 这种连续环有一个节点是区块：某数字在宫与行列相交处的几个位置。环上每条弱链都恰有一端为真，所以一条弱链的两端都能排除的候选数为假。
idea-AlsXyWing = 这是由待定数组（候选数比格数多一个的一组格子）构成的XY-Wing。中间一组不能既把X让给一侧，又把Y让给另一侧，所以必有一侧要用上它其余的所有数字。对两侧共有的Z，能看到两侧所有Z的格子可删去Z。
idea-AlsChain = 把待定数组（候选数比格数多一个的一组格子）连成一串。如果第一组没有Z，它就要用上其余所有数字，使下一组少一个数字，依此类推，最后一组就会有Z。所以能看到首尾两组所有Z的格子可删去Z。
idea-CellForcing = 一格的候选数中必有一个为真。依次假设每一个，沿强链和弱链推下去。如果每个分支都得出同一结论，那么无论哪个为真，结论都成立。可从有三个候选数的格子入手。
idea-HouseForcing = 一个数字在某行、某列或某宫的几个位置中必有一个为真。依次假设每一个，沿强链和弱链推下去。如果每个分支都得出同一结论，那么无论哪个为真，结论都成立。
idea-DynamicContradiction = 假设某个候选数为真或为假，用排除法和唯一余数推下去，并记住沿途排除的所有候选数。如果推出某件事既真又假，假设就是错的。
idea-DynamicCellForcing = 依次假设一格的每个候选数。每个分支都可以利用自己已经排除的结果，因此能推出普通的链推不出的数字。每个分支都得出的结论为真。
idea-DynamicHouseForcing = 依次假设一个数字在某行、某列或某宫的每个位置。每个分支都可以利用自己已经排除的结果，因此能推出普通的链推不出的数字。每个分支都得出的结论为真。
idea-rule-Killer = 虚线围起来的一组格子叫虚线框。框内的数字不重复，相加等于角上的数。当框内只剩一格没填时，用这个数减去已填的数字，剩下的就是最后一个数字。
idea-rule-Jigsaw = 这里没有宫，取而代之的是粗线围成的区域。每行、每列、每个区域中，每个数字各出现一次。选一个数字和一个区域，逐个看其中的空格：所在的行或列已有这个数字的，就划掉。
idea-rule-Diagonal = 两条大对角线和行一样，每个数字各出现一次。选一个对角线上缺少的数字，逐个看线上的空格：所在的行、列或宫已有这个数字的，就划掉。
idea-rule-Windoku = 阴影窗口和宫一样，每个数字各出现一次。这个小盘面有一个窗口，9×9有四个。选一个窗口里缺少的数字，看看其中哪些格子还能填它。
idea-rule-Thermo = 温度计上的数字从圆球到末端逐格增大，每次可以不止增加1。所以每一格都要给前面较小的数字和后面较大的数字留出余地。
idea-rule-Arrow = 箭头上的数字相加，等于其圆圈内的数字。只要其他规则允许，数字可以重复。当这些格子只剩一个空格时，就能由和算出它的数字。
idea-rule-Kropki = 白点两侧的数字相差1。黑点两侧的数字，一个是另一个的两倍。所以知道了一侧的数字，另一侧最多只有两种可能。没有点的边不提供任何信息。
idea-rule-Xv = X两侧的数字之和为10，V两侧的数字之和为5。所以知道了一侧的数字，就知道了另一侧。没有字母的边不提供任何信息。
idea-rule-EvenOdd = 灰色方块内填偶数，灰色圆圈内填奇数。给奇数找位置时，把方块也划掉；给偶数找位置时，把圆圈也划掉。
idea-rule-AntiKnight = 国际象棋的马走“日”字：朝一个方向走两格，再向旁边走一格。相隔这样一步的两格，数字不同。给数字找位置时，把与它相隔一个马步的格子也划掉。
idea-rule-AntiKing = 斜向相邻的两格即使不在同一宫，数字也不同。给数字找位置时，把紧挨着它的格子也划掉。
idea-rule-NonConsecutive = 有公共边的两格，数字不能相差1。所以一个3会排除它上下左右各格的2和4。
idea-rule-Whispers = 绿线上相邻的数字相差很大：在这个盘面上至少差3，在9×9上至少差5。所以知道了线上的一个数字，下一格就只剩少数几种可能。
idea-rule-Renban = 紫线上是一组不间断的连续数字，例如2、3、4，顺序不限。所以在三格长的线上，任何两个数字最多相差2。
idea-rule-Sandwich = 盘外的数，是该行或该列中夹在最小与最大数字之间的数字之和：这里是1和6之间，9×9上是1和9之间。和为0表示这两个数字紧挨着。
idea-rule-LittleKiller = 盘外的数，是其箭头所指斜线上的数字之和。只要其他规则允许，斜线上的数字可以重复。当线上只剩一个空格时，就能由和算出它的数字。
idea-rule-FullKropki = 白点两侧的数字相差1，黑点两侧的数字是两倍关系。所有的点都已标出。所以没有点的边也是线索：在3旁边，它排除2、4和6。
idea-rule-FullXv = X两侧的数字之和为10，V两侧的为5。所有的X和V都已标出。所以没有字母的边也是线索：在4旁边，它排除1和6。
idea-rule-Entropic = 桃色线上任意连续三格，各有一个小数、中数和大数。在这个盘面上，三组是1和2、3和4、5和6。9×9上每组有三个数字。所以线上有了一个数字，接下来两格就不能是同一组。
idea-rule-Zipper = 在淡紫线上，与圆点等距的两格之和等于圆点上的数字。所以中央的数字是线上最大的。知道中央和一对中的一格，就知道另一格。
idea-rule-RegionSum = { rule-text-RegionSum }先把填满的一段加起来。另一段若只剩一个空格，就能由这个和算出它。
idea-rule-Palindrome = { rule-text-Palindrome }所以第一格与最后一格相同，第二格与倒数第二格相同。一半上的数字能确定另一半上对应的数字。
idea-rule-Between = { rule-text-Between }所以圆圈里是2和5时，线上只能是3和4。最小和最大的数字不会出现在线上。
idea-rule-Quadruple = { rule-text-Quadruple }顺序不限。所以圆圈里有四个数字时，就容不下别的数字。
idea-rule-XSum = { rule-text-XSum }所以第一格是3，就表示连同这个3共有三格相加。和小，第一个数字也必须小。
idea-rule-Skyscraper = { rule-text-Skyscraper }把数字想成楼房的高度。能看到很多楼时，前面的楼必须矮。
idea-rule-Fog = 迷雾遮住了大部分题目。正确的数字会驱散周围格子的迷雾，错误的数字则不会。看得见的部分总能推出下一个数字，所以不必猜。这里迷雾遮住的是虚线框，框内数字之和等于角上的数。
idea-ExtraHouseSingle = 对角线或窗口里每个数字各出现一次，所以可以像宫一样用排除法。选一个其中缺少的数字，划掉能看到这个数字的格子。如果只剩一格，数字就填在那里。
idea-LastCellOfASum = 当虚线框、箭头或标有和值的斜线只剩一个空格时，把其他数字加起来。离和值还差多少，就填多少。
idea-PlacedPartner = 黑白点、X或V旁边的数字，以及绿线上的数字，会让相邻格只剩少数几种可能。算出是哪几个，排除其余的。每次在标记旁填数后都这样做一遍。
idea-OneCombination = 有些和只有一种凑法：两格和为3只能是1和2，三格和为24只能是7、8、9。这样框内各格就不能填别的数字。留意很小或很大的和，以及已经填了一部分的框。
idea-ThermometerRange = 沿温度计往上看：每格都大于前一格最小的候选数。再往下看：每格都小于后一格最大的候选数。温度计越长，能排除的越多。
idea-RenbanReach = 四格长的紫线只跨四个连续的数字。所以线上有2时，大于5的数字都不能填。线上每填一个数字，这组连续数字的范围就会缩小。
idea-SandwichEnds = 和值大，1和9之间就需要很多格；和值小，就只能有少数几格。算出凑成这个和最少和最多要几格。两侧都留不出这个距离的格子，既不是1也不是9。
idea-HighAndLow = 绿线上相邻的数字至少相差5，所以线上不会有5，而且小数字（1到4）与大数字（6到9）交替出现。只要知道一格是大是小，整条线就都知道了。
idea-NoPartner = 黑白点等标记旁的每个候选数，都需要另一侧有能与它配对的候选数。逐个试一试。已经无法配对的候选数为假。
idea-LeastAndGreatest = 在求和的各格中留出一格，把其余各格最小的候选数加起来。留出的那格不能大于和值剩下的部分。同理，用最大的候选数可以得出它的下限。
idea-CageCombinations = 列出能凑成虚线框和值的各种数字组合，划掉框内格子填不下的。不在任何剩余组合里的候选数为假。游戏中，选中虚线框就会显示它的组合。
idea-RenbanRuns = 列出与紫线等长的各组连续数字，划掉线上格子填不下的。不在任何剩余组合里的候选数为假。
idea-SandwichFilling = 某行或某列的1和9填好后，夹在中间的格子就相当于一个虚线框，和值就是盘外的数。只能用2到8来凑，不在任何这类组合里的候选数为假。
idea-BetweenLine = 两个圆圈之间连线上的数字，都大于一个圆圈而小于另一个。所以线上不会有1或9，两个圆圈的差也必须大到容得下线上的数字。
idea-Quadruple = 白色圆圈里的数字必须出现在它周围的四格中。如果某个数字只剩一格可填，就填在那里。如果这些数字要占满所有空格，其中就不能填别的数字。
idea-GroupsInTurn = 桃色线上小数、中数和大数轮流出现，所以每隔两格就是同一组。一个已填的数字能确定这些格的组，并把该组从其他格排除。
idea-GroupCandidates = 数字未定时，候选数也能透露一格的组。若它没有小的候选数，沿线走三步的格也不是小数。若它只有小的候选数，线上相邻的格就不是小数。
idea-QuadrupleDigit = 白色圆圈里的每个数字都在周围四格之一。找出某个数字在那里剩下的位置。能看到所有这些位置的格不能填它。
idea-XSumLength = 第一个数字就是X和的格数。对每个候选数，算出这么多格的最小和与最大和。提示数不在这个范围内，该候选数就不成立。
idea-XSumCombinations = X和的第一个数字已知或候选数很少时，像对虚线框那样列出能凑成和的组合。不在任何组合中的候选数不成立。
idea-XSumCases = 依次假设X和第一格的每个候选数，看这么多格怎样凑成和。哪种情况都不符合的候选数不成立。
idea-SkyscraperHeight = 靠近提示数的高楼会挡住太多楼。提示数是4时，第一格至多是6，第二格至多是7，第三格至多是8。
idea-SkyscraperView = 9后面的楼都看不到。它前面空格不多时，试遍各种顺序，数一数各能看到几座。总是得不到提示数的候选数不成立。
idea-SkyscraperCases = 在楼房所在的行列中假设一个候选数，看这时能看到几个数字。怎么填都得不到提示数，该候选数就不成立。
idea-NeededDigit = 如果一个数字出现在虚线框的每种组合里，或紫线的每组连续数字里，它就一定在其中某处。能看到它所有位置的格子不能填它。
idea-CommonPeer = 一个数字在某行、某列或某宫里只剩两三个位置。别处能看到所有这些位置的格子不能填它。在这个盘面上，格子还能看到相隔一个马步的格子。在其他变型中，还可能沿对角线或通过虚线框看到别的格子。
idea-RuleOf45 = 每行、每列、每宫的数字之和都是45。把完全落在其中的虚线框加起来，再用45去减，得到的就是余下各格之和。如果是虚线框伸到了外面，那么超出45的部分就是外面各格之和。
idea-SumCombinations = 对箭头或标有和值的斜线，试试候选数有哪些凑出和的方法。数字可以重复，但能互相看到的格子除外。不在任何凑法里的候选数为假。
idea-PartnerChain = 夹在两个点之间的格子，两侧各需要一个能配对的数字。如果两侧的格子能互相看到，这两个数字就必须不同。让两侧都只剩同一个数字的候选数为假。
idea-NoPlaceLeft = 假设某格填了某个候选数，看看这会在它旁边排除什么。如果某个数字因此在某行、某列或某宫里无处可填，这个候选数就为假。
idea-ConfinedDigit = 如果一个数字在某行、某列或某宫里的位置全都落在同一个虚线框内，这个框就必含该数字。划掉不含它的组合，看看哪些候选数随之消失。
idea-LawOfLeftovers = 相邻的几行与同样多个区域，所含的数字相同。所以这些区域伸出这几行的格子，与这几行中属于其他区域的格子，所含的数字也相同。一边没有的数字，另一边也可以排除。
idea-SplitCage = 用45法则可以算出虚线框落在某些行、列或宫内那一部分的和。用框上的数减去它，就得到另一部分的和。每一部分的组合都比整个框少。
idea-InniesAndOuties = 两行之和是90，三行是135，列和宫也一样。减去完全落在其中的虚线框。余在里面的几格（内格），或伸到外面的几格（外格），它们的和就是已知的，如同一个虚线框。
idea-SandwichCases = 逐一尝试1和9在某行或某列中的每一对位置，看看中间的格子能否凑出和值。在任何一种情况下都不成立的候选数为假。
idea-ExtraHouseSubset = 凡是数字不能重复的地方，都可以用数对和三数组：对角线、窗口、虚线框或线上都行。其中两格若只有相同的两个候选数，其余格子就可删去这两个数字。
idea-BlockedCombination = 假设虚线框取某一种组合。如果这会让某个能看到整个框的格子失去所有候选数，或让邻近的框失去所有组合，就划掉这种组合。
idea-InnieOutieDifference = 当一组行、列或宫里既有余在里面的格子，又有伸到外面的格子时，用45法则可以算出两边之和的差。于是一边可能的最小值和最大值就限定了另一边。

## Printed sheets, books and worked solutions

sheet-title = 数独
sheet-puzzle = 第{ $number }题
sheet-solution = 第{ $number }题答案
sheet-level-name =
    { $level ->
        [easy] 简单
        [medium] 中等
        [hard] 困难
        [expert] 专家
        [master] 大师
        [extreme] 极难
       *[beyond] 极难+
    }
sheet-level = { $side }×{ $side }{ $level }
sheet-already-solved = { $side }×{ $side }已解出
sheet-unrated = { $side }×{ $side }未评级
sheet-rules-follow = 规则见本页之后。
sheet-rules-of = 第{ $number }题的规则
sheet-scan = 扫码看提示
sheet-name = 姓名
sheet-date = 日期
sheet-sentences = { $first }{ $next }
sheet-list = { $first }、{ $next }
book-count = 共{ $count }题
book-contents = 目录
book-puzzles = 第{ $first }至{ $last }题
book-answers = 答案
book-section = { $kind }：{ $level }
book-kind = { $side }×{ $side }{ $name }
book-mix = { $first }+{ $next }
book-assorted = 综合题目
book-variant = { variant-name }
book-rule =
    { $boxes ->
        [no] 填满盘面，使每行、每列中，数字1到{ $side }各出现一次。
       *[yes] 填满盘面，使每行、每列和每个粗线宫中，数字1到{ $side }各出现一次。
    }
book-rule-of-symbols =
    { $boxes ->
        [none] 填满盘面，使每行、每列中，每个符号各出现一次。
        [no] 填满盘面，使每行、每列和每个粗线区域中，每个符号各出现一次。
       *[yes] 填满盘面，使每行、每列和每个粗线宫中，每个符号各出现一次。
    }
book-symbols = { $side }×{ $side }盘面使用的符号是{ $symbols }。
book-introduction = 前言
book-levels = { $first }至{ $last }
book-example = 例题
book-example-solution = 例题答案
book-example-key = 格子按行列命名：r2c3位于第2行第3列。
book-example-earlier = 步骤中没有的细体数字是之前得出的。
grey-rule-text-Whisper =
    { $values ->
        [usual] 波浪线上相邻的数字至少相差{ $value }。
       *[other] 波浪线上相邻数字的差不小于线上标的数；没有标数时至少相差{ $value }。
    }
grey-rule-text-dutch-whisper = 带白色虚线的线（荷兰耳语）上相邻的数字至少相差4。
grey-rule-text-Renban = 带斜纹的线上是一组连续的数字，顺序不限。
grey-rule-text-RegionSum = 宫的边界把空心线分成几段，各段之和相等。
grey-rule-text-EntropicLine = 带白点的线上任意连续三格，各有一个小数（1到{ $third }）、中数和大数（{ $high }到{ $side }）。
grey-rule-text-ModularLine = 带白色横纹的线上任意连续三格的数字，除以3的余数各不相同。
grey-rule-text-ParityLine = 带横杠的细线上奇数和偶数交替出现。
grey-rule-text-Zipper = 在中央有圆点的齿状线上，与圆点等距的两格之和都相同。圆点若在格内，该格就是这个和。
grey-rule-text-Nabner = 带深色中线的线上任意两个数字既不相同，也不连续。
grey-rule-text-SameDifference = 带深色虚线的线上相邻数字的差都相同。每条线各有自己的差。
grey-rule-text-RowIndexer = 左右有竖杠的格子中的数字表示该格的行号位于本列的第几行：r1c3是4，则r4c3是1。
grey-rule-text-ColumnIndexer = 上下有横杠的格子中的数字表示该格的列号位于本行的第几列：r3c1是4，则r3c4是1。
worked-title = 解题过程
worked-key = 格子按行列命名：r2c3位于第2行第3列。小号数字是候选数，其中红色的已被排除。
worked-step = 第{ $number }步：{ $title }
worked-run = 第{ $first }至{ $last }步
worked-singles = 用基础技巧依次填入：{ $placements }。
worked-easier-steps = 用较简单的步骤依次填入：{ $placements }。
worked-easier-eliminations = 用较简单的步骤排除一些候选数。

## Solving steps

step-cell = r{ $row }c{ $column }
step-rows = 第{ $numbers }行
step-columns = 第{ $numbers }列
step-boxes = 第{ $numbers }宫
step-list-comma = { $items }、{ $next }
step-list-and = { $items }和{ $next }
step-list-or-comma = { $items }、{ $next }
step-list-or = { $items }或{ $next }
step-list-numbers = { $items }、{ $next }
step-list-nor-comma = { $items }、{ $next }
step-list-nor = { $items }或{ $next }
step-contractions = { "" }
step-other-eliminations =
    { $others-count ->
        [0] { "" }
       *[other] ；{ $others }
    }
step-elimination =
    { $targets-count ->
        [1] { $targets }不能是{ $removed }
       *[other] { $targets }都不能是{ $removed }
    }
# Ends the classic reasons, which lack the arguments of `step-conclusion`.
step-all-eliminations = { step-elimination }{ step-other-eliminations }
step-list-statements = { $items }；{ $next }
step-title = { $technique }（{ $digits }）
step-nudge-digit = 看看{ $digit }还能填在哪里。
step-nudge-houses = 看看{ $houses }里还能填什么。

# Chinese has no plural, but one cell and a group of cells are worded differently, so [1] is kept.
step-link-weak =
    { $from-count ->
        [1]
            { $to-count ->
                [1] 如果{ $from }是{ $from-digit }，{ $to }就不是{ $to-digit }。
               *[other] 如果{ $from }是{ $from-digit }，{ $to }就都不是{ $to-digit }。
            }
       *[other]
            { $to-count ->
                [1] 如果{ $from }中有一格是{ $from-digit }，{ $to }就不是{ $to-digit }。
               *[other] 如果{ $from }中有一格是{ $from-digit }，{ $to }就都不是{ $to-digit }。
            }
    }
step-link-strong =
    { $from-count ->
        [1]
            { $to-count ->
                [1] 如果{ $from }不是{ $from-digit }，{ $to }就是{ $to-digit }。
               *[other] 如果{ $from }不是{ $from-digit }，{ $to }中就有一格是{ $to-digit }。
            }
       *[other]
            { $to-count ->
                [1] 如果{ $from }都不是{ $from-digit }，{ $to }就是{ $to-digit }。
               *[other] 如果{ $from }都不是{ $from-digit }，{ $to }中就有一格是{ $to-digit }。
            }
    }
step-link-two-places =
    { $from-count ->
        [1]
            { $to-count ->
                [1] 如果{ $from }不是{ $from-digit }，{ $to }就是{ $to-digit }，因为{ $to-digit }在{ $house }里没有别的位置。
               *[other] 如果{ $from }不是{ $from-digit }，{ $to }中就有一格是{ $to-digit }，因为{ $to-digit }在{ $house }里没有别的位置。
            }
       *[other]
            { $to-count ->
                [1] 如果{ $from }都不是{ $from-digit }，{ $to }就是{ $to-digit }，因为{ $to-digit }在{ $house }里没有别的位置。
               *[other] 如果{ $from }都不是{ $from-digit }，{ $to }中就有一格是{ $to-digit }，因为{ $to-digit }在{ $house }里没有别的位置。
            }
    }
step-link-two-candidates = 如果{ $from }不是{ $from-digit }，{ $to }就是{ $to-digit }，这是它仅剩的候选数。
step-link-earlier-links = 如果{ $from }不是{ $from-digit }，{ $to }就是{ $to-digit }，因为前面的环节已排除了其余可能。
step-last-cell =
    { $kind ->
        [row] 第{ $number }行只缺{ $digit }，所以{ $cell }是{ $digit }。
        [column] 第{ $number }列只缺{ $digit }，所以{ $cell }是{ $digit }。
       *[box] 第{ $number }宫只缺{ $digit }，所以{ $cell }是{ $digit }。
    }
step-hidden-single = 在{ $house }里，除一格外其他格子都不能填{ $digit }，所以{ $cell }是{ $digit }。
step-naked-single = { $cell }除{ $digit }以外的数字都已被排除，所以{ $cell }是{ $digit }。
step-locked-candidates = 在{ $first-house }里，{ $digit }只能填在{ $places }。这就用掉了{ $second-house }的{ $digit }，所以{ step-elimination }。
step-naked-subset = 在{ $house }里，{ $cells }只能填{ $digits }。无论顺序如何，它们都会用掉这些数字，所以{ step-all-eliminations }。
step-hidden-subset = 在{ $house }里，{ $digits }只能填在{ $cells }。这几格再也容不下别的数字，所以{ step-all-eliminations }。
step-fish = 在{ $bases }里，{ $digit }只能填在{ $covers }。这就用掉了{ $covers }的{ $digit }，所以{ step-elimination }。
step-finned-fish = 要么鳍（{ $any-fin }）是{ $digit }，要么{ $bases }的{ $digit }全都落在{ $covers }，用掉那里的这个数字。{ $covers }中能看到{ $fins }的格子在两种情况下都被排除，所以{ step-elimination }。
step-turbot-fish = { $digit }在{ $first-house }和{ $second-house }里各有两个位置。{ $joined }不能都是{ $digit }，因此{ $ends }中必有一格是{ $digit }。能同时看到这两格的格子都不能填{ $digit }，所以{ step-elimination }。
step-empty-rectangle = 在{ $line }里，{ $digit }不在{ $far }就在{ $near }。如果在{ $near }，{ $box }的{ $digit }就只能填在{ $places }，所以{ step-elimination }。
step-colour-wrap = 由{ $digit }只有两个位置的各单元可知，{ $digit }要么在{ $first }，要么在{ $second }。第一组中有两格同属一个单元，所以{ step-elimination }。
step-colour-trap = 由{ $digit }只有两个位置的各单元可知，{ $digit }要么在{ $first }，要么在{ $second }。能同时看到两组的格子无论如何都被排除，所以{ step-elimination }。
step-multi-colour-wrap = 由{ $digit }只有两个位置的各单元可知，{ $digit }要么在{ $first }，要么在{ $first-opposite }；同时要么在{ $second }，要么在{ $second-opposite }。第一组能同时看到后两组，所以{ step-elimination }。
step-multi-colour-trap = 由{ $digit }只有两个位置的各单元可知，{ $digit }要么在{ $first }，要么在{ $first-opposite }；同时要么在{ $second }，要么在{ $second-opposite }。第一组和第三组能互相看到，因此第二组或第四组为真。能同时看到这两组的格子都被排除，所以{ step-elimination }。
step-xy-wing = { $pivot }是{ $pivot-digits }。如果它是{ $x }，{ $first }就是{ $z }；如果它是{ $y }，{ $second }就是{ $z }。这些格子中总有一格是{ $z }，能同时看到它们的格子都不能填{ $z }，所以{ step-elimination }。
step-w-wing = { $ends }都只能是{ $digits }。如果两格都是{ $x }，{ $house }里就没有位置填{ $x }了。因此其中必有一格是{ $removed }，能同时看到这两格的格子都不能填{ $removed }，所以{ step-elimination }。
step-remote-pair = { $digits }沿一条链交替出现：一个在{ $first }，另一个在{ $second }。能同时看到两组的格子两个都不能填，所以{ step-all-eliminations }。
step-rectangle-extras = 如果{ $corners }只填{ $pair }，两数互换就会得到第二个解。{ $roof }必须是{ $extras }，所以{ step-elimination }。
step-rectangle-subset = 如果{ $corners }只填{ $pair }，两数互换就会得到第二个解。{ $roof }必须是{ $extras }，与{ $subset }一起用掉{ $subset-digits }，所以{ step-all-eliminations }。
step-rectangle-confined = 如果{ $corners }只填{ $pair }，两数互换就会得到第二个解。在{ $houses }里，{ $confined }只能填在这些格子中。如果{ $example }是{ $removed }，四格就只能全填那两个数字，所以{ step-elimination }。
step-avoidable-rectangle = { $corners }都不是已知数。如果它们只填{ $pair }，两数互换就会得到第二个解。{ $roof }必须是{ $extras }，所以{ step-elimination }。
step-bug = 如果去掉{ $cell }的{ $digit }，每个空格就都有两个候选数，每个数字在各单元里也都有两个位置。这样的盘面不可能有唯一解，所以{ $cell }是{ $digit }。
step-chain =
    { $from-count ->
        [1]
            { $to-count ->
                [1] 如果{ $from }不是{ $from-digit }，沿链可推出{ $to }是{ $to-digit }。因此，或者{ $from }是{ $from-digit }，或者{ $to }是{ $to-digit }。两种情况有共同的排除结果，所以{ step-all-eliminations }。
               *[other] 如果{ $from }不是{ $from-digit }，沿链可推出{ $to }中有一格是{ $to-digit }。因此，或者{ $from }是{ $from-digit }，或者{ $to }中有一格是{ $to-digit }。两种情况有共同的排除结果，所以{ step-all-eliminations }。
            }
       *[other]
            { $to-count ->
                [1] 如果{ $from }都不是{ $from-digit }，沿链可推出{ $to }是{ $to-digit }。因此，或者{ $from }中有一格是{ $from-digit }，或者{ $to }是{ $to-digit }。两种情况有共同的排除结果，所以{ step-all-eliminations }。
               *[other] 如果{ $from }都不是{ $from-digit }，沿链可推出{ $to }中有一格是{ $to-digit }。因此，或者{ $from }中有一格是{ $from-digit }，或者{ $to }中有一格是{ $to-digit }。两种情况有共同的排除结果，所以{ step-all-eliminations }。
            }
    }
step-chain-to-own-cell = 如果{ $cell }不是{ $digit }，沿链却会推出{ $cell }仍是{ $digit }，所以{ $cell }是{ $digit }。
step-chain-to-own-group = 如果{ $group }都不是{ $digit }，沿链却会推出{ $group }中仍有一格是{ $digit }，所以{ step-elimination }。
step-candidate = { $cell }的{ $digit }
step-medusa-wrap = 沿链可把候选数染成两组，必有一组全部为真：要么是{ $first }，要么是{ $second }。第一组中有两个互相排斥，所以{ step-all-eliminations }。
step-medusa-trap = 沿链可把候选数染成两组，必有一组全部为真：要么是{ $first }，要么是{ $second }。有些候选数无论如何都被排除，所以{ step-all-eliminations }。
step-loop = 从{ $from }出发的链回到了起点。在这样的环里，每条弱链都有一端为真，所以{ step-all-eliminations }。
step-sue-de-coq = { $crossing }既在{ $line }又在{ $box }。由于没有多余的候选数，它们与{ $line-cells }一起用掉这条线上的{ $line-digits }，与{ $box-cells }一起用掉{ $kind ->
        [region] 这个区域里
       *[box] 这个宫里
    }的{ $box-digits }，所以{ step-all-eliminations }。
step-als-xz = A组（{ $a-cells }，含{ $a-digits }）和B组（{ $b-cells }，含{ $b-digits }）各多出一个数字。{ $restricted }不能同时在两组中。没有它的那一组要用上其余所有数字，包括{ $needed }，所以{ step-all-eliminations }。
step-als-xz-doubly-linked = A组（{ $a-cells }，含{ $a-digits }）和B组（{ $b-cells }，含{ $b-digits }）各多出一个数字。{ $restricted }都不能同时在两组中。每组各失去其中一个，因而要用上其余所有数字，所以{ step-all-eliminations }。
step-als-xy-wing = A组（{ $a-cells }，含{ $a-digits }）、B组（{ $b-cells }，含{ $b-digits }）和C组（{ $c-cells }，含{ $c-digits }）各多出一个数字。C组或者有{ $x }，使A组失去它；或者有{ $y }，使B组失去它。失去数字的那一组要用上其余所有数字，包括{ $needed }，所以{ step-all-eliminations }。
step-als-chain-first = 这里每组都多出一个数字。如果{ $cells }（含{ $digits }）少了{ $needed }，就要用上其余所有数字。
step-als-chain-next = 于是{ $cells }（含{ $digits }）失去{ $lost }，要用上其余数字。
step-als-chain = { $sets }首尾两组必有一组含有这个数字，所以{ step-all-eliminations }。
step-cell-forcing-places = { $case-cells }必定是{ $case-digits }。沿链推导每种情况，结论都相同，所以{ $cell }是{ $digit }。
step-cell-forcing-removes = { $case-cells }必定是{ $case-digits }。沿链推导每种情况，结论都相同，所以{ step-elimination }。
step-house-forcing-places = 在{ $house }里，{ $case-cells }中必有一格是{ $case-digits }。沿链推导每种情况，结论都相同，所以{ $cell }是{ $digit }。
step-house-forcing-removes = 在{ $house }里，{ $case-cells }中必有一格是{ $case-digits }。沿链推导每种情况，结论都相同，所以{ step-elimination }。
step-contradiction-places = 假设{ $cell }不是{ $digit }。沿链会推出{ $clash-cell }既是{ $clash-digit }又不是{ $clash-digit }。这不可能，所以{ $cell }是{ $digit }。
step-contradiction-removes = 假设{ $targets }是{ $removed }。沿链会推出{ $clash-cell }既是{ $clash-digit }又不是{ $clash-digit }。这不可能，所以{ step-elimination }。
step-trial-and-error = Sparkdoku掌握的技巧在这里都用不上。经过试数，{ $cell }只有填{ $digit }才有解，所以{ $cell }是{ $digit }。

## Names of techniques

technique-LastCell = 最后一格
technique-HiddenSingle = 排除法
technique-NakedSingle = 唯一余数
technique-Pointing = 宫区块
technique-Claiming = 行列区块
technique-NakedPair = 显性数对
technique-HiddenPair = 隐性数对
technique-NakedTriple = 显性三数组
technique-HiddenTriple = 隐性三数组
technique-NakedQuad = 显性四数组
technique-HiddenQuad = 隐性四数组
technique-XWing = X-Wing
technique-RemotePair = 远程数对
technique-Skyscraper = 摩天楼
technique-TwoStringKite = 双线风筝
technique-TurbotFish = 多宝鱼
technique-XyWing = XY-Wing
technique-XyzWing = XYZ-Wing
technique-Swordfish = 剑鱼
technique-WWing = W-Wing
technique-UniqueRectangle1 = 唯一矩形1型
technique-UniqueRectangle2 = 唯一矩形2型
technique-UniqueRectangle4 = 唯一矩形4型
technique-UniqueRectangle3 = 唯一矩形3型
technique-UniqueRectangle5 = 唯一矩形5型
technique-UniqueRectangle6 = 唯一矩形6型
technique-HiddenRectangle = 隐性唯一矩形
technique-BugPlusOne = BUG+1
technique-FinnedXWing = 带鳍X-Wing
technique-SashimiXWing = 退化X-Wing
technique-EmptyRectangle = 空矩形
technique-Jellyfish = 水母
technique-FinnedSwordfish = 带鳍剑鱼
technique-SashimiSwordfish = 退化剑鱼
technique-WxyzWing = WXYZ-Wing
technique-FinnedJellyfish = 带鳍水母
technique-SashimiJellyfish = 退化水母
technique-SimpleColouring = 简单染色
technique-XChain = X链
technique-XyChain = XY链
technique-InferenceChain = 交替推理链
technique-InferenceLoop = 连续环
technique-SueDeCoq = 融合待定数组
technique-AlsXz = ALS-XZ
technique-GroupedChain = 区块推理链
technique-GroupedLoop = 区块连续环
technique-AlsXyWing = ALS-XY-Wing
technique-CellForcing = 格强制链
technique-HouseForcing = 行列宫强制链
technique-DynamicContradiction = 动态矛盾链
technique-DynamicCellForcing = 动态格强制链
technique-DynamicHouseForcing = 动态行列宫强制链
technique-TrialAndError = 试数法
technique-AvoidableRectangle = 可规避矩形
technique-MultiColouring = 多重染色
technique-Medusa = 三维美杜莎
technique-AlsChain = ALS链

## Hints for beginners

step-hint-box =
    { $position ->
        [top-left] 左上宫
        [top-middle] 中上宫
        [top-right] 右上宫
        [middle-left] 左中宫
        [middle-right] 右中宫
        [bottom-left] 左下宫
        [bottom-middle] 中下宫
        [bottom-right] 右下宫
       *[centre] 中央宫
    }
step-hint-box-by-cells = { $first }到{ $last }的宫
step-hint-nudge-last-cell = 找找{ $house }里最后一个空格。
step-hint-nudge-hidden-single = 找一个在{ $house }里只剩一个位置的数字。
step-hint-nudge-naked-single = 在{ $house }里找一个只剩一个数字可填的格子。
step-hint-nudge-pointing = 找一个数字，它在{ $house }里能填的位置都在同一行或同一列。
step-hint-nudge-claiming =
    { $box ->
        [region] 找一个数字，它在{ $house }里能填的位置都在同一区域。
       *[box] 找一个数字，它在{ $house }里能填的位置都在同一宫。
    }
step-hint-nudge-naked-subset =
    { $count ->
        [2] 在{ $house }里找两格，它们都只能填相同的两个数字。
        [3] 在{ $house }里找三格，它们合起来只有三个数字可填。
       *[4] 在{ $house }里找四格，它们合起来只有四个数字可填。
    }
step-hint-nudge-hidden-subset =
    { $count ->
        [2] 找两个数字，它们在{ $house }里都只能填在相同的两格。
        [3] 找三个数字，它们在{ $house }里合起来只有三个位置。
       *[4] 找四个数字，它们在{ $house }里合起来只有四个位置。
    }
step-hint-reason = { $sentences }
step-hint-sentences = { $items }{ $next }
step-list-paragraphs =
    { $items }
    { $next }
step-hint-last-cell = { $house }里只剩{ $cell }一个空格，而且只缺{ $digit }，所以{ $cell }是{ $digit }。
step-hint-digit-plural =
    { $digit ->
        [A] A
        [I] I
       *[other] { $digit }
    }
step-hint-must-go =
    { $digits-count ->
        [1]
            { $digits ->
                [A] { $house }里必须有一个A。
                [I] { $house }里必须有一个I。
               *[other] { $house }里必须有一个{ $digits }。
            }
       *[other] { $house }里必须有{ $digits }各一个。
    }
step-hint-hidden-single = { $blockers }的{ step-hint-digit-plural }排除了那里除{ $cell }以外的所有空格，所以{ $cell }是{ $digit }。
step-hint-digit-blocked =
    { $blockers-count ->
        [0] 那里的空格只有{ $cells }。
       *[other] { $blockers }的{ step-hint-digit-plural }排除了那里除{ $cells }以外的所有空格。
    }
step-hint-only-cell-left = 所以{ $cell }是{ $digit }。
step-hint-locked =
    { $cells-count ->
        [1] 因此{ $cells }是{ $removed }。{ $house }里只能有一个{ $removed }，所以{ step-elimination }。
        [2] 因此{ $cells }是{ $removed }。这两格都在{ $house }，而那里只能有一个{ $removed }，所以{ step-elimination }。
       *[other] 因此{ $cells }是{ $removed }。这几格都在{ $house }，而那里只能有一个{ $removed }，所以{ step-elimination }。
    }
step-hint-digits-around =
    { $houses ->
        [row] { $cell }不能与同一行的数字重复，这一行已有{ $row }。
        [column] { $cell }不能与同一列的数字重复，这一列已有{ $column }。
        [box] { $cell }不能与同一宫的数字重复，这一宫已有{ $box }。
        [row-column] { $cell }不能与同行、同列的数字重复。这一行已有{ $row }，这一列已有{ $column }。
        [row-box] { $cell }不能与同行、同宫的数字重复。这一行已有{ $row }，这一宫已有{ $box }。
        [column-box] { $cell }不能与同列、同宫的数字重复。这一列已有{ $column }，这一宫已有{ $box }。
       *[all] { $cell }不能与同行、同列、同宫的数字重复。这一行已有{ $row }，这一列已有{ $column }，这一宫已有{ $box }。
    }
step-hint-only-digit-left = 这样就只剩{ $digit }，所以{ $cell }是{ $digit }。
step-hint-earlier =
    { $source ->
        [above] 如上所述，{ step-elimination }。
        [notes] 从你的笔记可知，{ step-elimination }。
       *[earlier] { step-elimination }：之前已经排除了。
    }
step-hint-cause-locked = 在{ $house }里，{ $removed }只能填在{ $second-house }。这就是{ $second-house }里唯一的{ $removed }，所以{ step-elimination }。
step-hint-cause-naked-subset = { $cells }只能是{ $digits }，所以{ $house }里的其他格子都不能填这些数字：{ step-elimination }。
step-hint-cause-hidden-subset = 在{ $house }里，{ $digits }只能填在{ $cells }，正好占满这几格，所以{ step-elimination }。
step-hint-when =
    { $source ->
        [above] 上文
        [notes] 你的笔记中
       *[earlier] 之前
    }
step-hint-cells-limited =
    { $earlier-count ->
        [0] { $cells }只能是{ $digits }：其他数字都已出现在各格所在的行、列或宫里。
       *[other] { $cells }只能是{ $digits }：其他数字或是已出现在各格所在的行、列或宫里，或是{ step-hint-when }已被排除。
    }
step-hint-naked-subset =
    { $digits-count ->
        [2] 所以两格各占一个数字，{ $house }里的其他格子都不能填这两个数字。{ step-elimination }。
        [3] 三格要用掉全部三个数字，所以{ $house }里的其他格子都不能填它们。{ step-elimination }。
       *[4] 四格要用掉全部四个数字，所以{ $house }里的其他格子都不能填它们。{ step-elimination }。
    }
step-hint-digits-blocked =
    { $earlier-count ->
        [0]
            { $blockers-count ->
                [0] 那里的空格只有{ $cells }。
               *[other] { $blockers }已有这些数字，排除了那里除{ $cells }以外的所有空格。
            }
       *[other]
            { $blockers-count ->
                [0] { step-hint-when }已从{ $earlier }排除了它们，只剩下{ $cells }。
               *[other] { $blockers }已有这些数字，再加上{ step-hint-when }对{ $earlier }的排除，那里除{ $cells }以外的空格都不能填它们。
            }
    }
step-hint-digits-blocked-by-many =
    { $earlier-count ->
        [0] 它们只能填在{ $cells }：那里其他每个空格所在的行、列或宫里，这些数字都已经有了。
       *[other] 它们只能填在{ $cells }：对那里的其他每个空格，这些数字或是已在同行、同列或同宫出现，或是{ step-hint-when }已被排除。
    }
step-hint-hidden-subset =
    { $digits-count ->
        [2] 两个数字正好占满这两格，所以{ step-elimination }。
        [3] 三个数字正好占满这三格，所以{ step-elimination }。
       *[4] 四个数字正好占满这四格，所以{ step-elimination }。
    }
step-hint-next-last-cell = 接着填上{ $house }里最后一个空格。
step-hint-next-digit = 接着看看{ $digit }在{ $house }里能填在哪里。
step-hint-next-cell = 接着看看{ $cell }还剩哪个数字可填。
step-hint-next-house = 接着看看{ $house }里还能填什么。
step-hint-variant-must-go = { $house }里必须有一个{ $digit }。
step-hint-variant-house =
    { $box ->
        [none] 根据行和列，{ step-elimination }。
        [region] 根据行、列和区域，{ step-elimination }。
       *[box] 根据行、列和宫，{ step-elimination }。
    }
step-hint-variant-peer = 根据{ $rule }以及{ $peer }的{ $removed }，{ step-elimination }。
step-hint-variant-sign = 根据{ $rule }，这一格不能是{ $removed }。
step-hint-variant-left = 再没有别的可能，所以{ $cell }是{ $digit }。
step-list-times = { $items }×{ $next }
step-turns =
    { $line ->
        [parity] 在{ $rule }上，奇数和偶数交替出现。
       *[other] 在{ $rule }上，{ $groups }这几组轮流出现，每三格回到同一组。
    }
step-group =
    { $name ->
        [low] 小数
        [middle] 中数
        [high] 大数
        [odd] 奇数
        [even] 偶数
       *[other] { $digits }这一组的数
    }
step-turns-known = { $turns }{ $source }是{ $digits }，属于{ $group }，所以{ step-conclusion }。
step-turns-missing = { $turns }{ $source }不能是{ $group }，所以{ step-conclusion }。
step-turns-needed = { $turns }{ $source }不能是{ $group }。这一组只能在{ $targets }，所以{ step-conclusion }。
step-tie-order =
    { $relation ->
        [at-least] 根据{ $rule }，{ $partners }不能小于{ $source }。
       *[at-most] 根据{ $rule }，{ $partners }不能大于{ $source }。
    }
step-tie-index = 根据{ $rule }，{ $pointer }是{ $place }，当且仅当{ $target }是{ $sought }。
step-index-points = 根据{ $rule }，{ $source }的{ $known }表示{ $digit }在第{ $known }位，所以{ $cell }是{ $digit }。
step-index-found = 根据{ $rule }，{ $cell }给出{ $known }的位置。它在{ $source }，即第{ $digit }位，所以{ $cell }是{ $digit }。
step-nabner-sets =
    { $ways-count ->
        [0] { $rule }上任意两个数字既不相同，也不连续。一个候选数要保留，其他格就得能与它凑成这样的一组，所以{ step-conclusion }。
       *[other] { $rule }上任意两个数字既不相同，也不连续。它们只能是{ $ways }，所以{ step-conclusion }。
    }
step-same-difference =
    { $source-count ->
        [0] 在{ $rule }上，相邻数字的差都相同，且只能是{ $gaps }。一个候选数要保留，就得能按这个差走到两端，所以{ step-conclusion }。
       *[other] 在{ $rule }上，{ $source }相差{ $gaps }，其他相邻数字也必须如此。一个候选数要保留，就得能按这个差走到两端，所以{ step-conclusion }。
    }
step-ten-runs =
    { $ways-count ->
        [0] { $rule }上的数字分成若干段，每段的和是{ $total }。若{ $targets }是{ $removed }，就无法凑出这一段并让其余部分也能分段，所以{ step-conclusion }。
       *[other] { $rule }上的数字分成若干段，每段的和是{ $total }。按线的顺序，经过{ $targets }的一段只能是{ $ways }，所以{ step-conclusion }。
    }
step-lockout-range =
    { $by ->
        [diamonds] { $rule }的两个菱形至少相差{ $gap }。无论{ $source }填什么，其区间都包含{ $digits }，所以{ step-conclusion }。
       *[room] { $rule }的两个菱形至少相差{ $gap }。{ $source }的区间只要给线留下足够的数字，就包含{ $digits }，所以{ step-conclusion }。
    }
step-lockout-diamond = { $rule }上的数字都在两个菱形的区间之外。若{ $targets }是{ $removed }，{ $source }就没有候选数既与它至少相差{ $gap }，又给线留下足够的数字，所以{ step-conclusion }。
step-x-sum-length =
    { $bound ->
        [most] 根据{ $rule }，{ $first }也表示相加的格数。若它是{ $removed }，和至多是{ $total }，所以{ step-conclusion }。
       *[least] 根据{ $rule }，{ $first }也表示相加的格数。若它是{ $removed }，和至少是{ $total }，所以{ step-conclusion }。
    }
step-x-sum-sets = 根据{ $rule }，{ $first }也表示相加的格数。从它开始，这个和只能是{ $ways }，其余数字排在后面，所以{ step-conclusion }。
step-x-sum-cases = 根据{ $rule }，{ $first }也表示相加的格数。{ step-by-example }
step-tried-x-sum = 如果{ $tried-cell }是{ $tried }，其他格的候选数就凑不出这个和
step-skyscraper-one = 根据{ $rule }，{ $first }必须挡住其余所有数字。只有{ $most }能做到，所以{ step-conclusion }。
step-skyscraper-height = 根据{ $rule }，必须看到{ $seen }个递增的数字。为留下足够多更大的数字，{ $first }至多是{ $most }，此后每格的上限加1，所以{ step-conclusion }。
step-skyscraper-view = 根据{ $rule }，看到的数字必须是{ $seen }个。若{ $targets }是{ $removed }，按其他格的候选数只能看到{ $counts }个，所以{ step-conclusion }。
step-product-demand =
    { $placed-count ->
        [0]
            { $count ->
                [1] 在{ $rule }里，唯一的数字是{ $rest }。
               *[other] 在{ $rule }里，{ $count }个数字的积是{ $rest }。
            }
       *[other]
            { $count ->
                [1] 在{ $rule }里，除以{ $placed }后，最后一格是{ $rest }。
               *[other] 在{ $rule }里，除以{ $placed }后，其余{ $count }格的积是{ $rest }。
            }
    }
step-product-last = { $demand }没有别的空格了，所以{ $cell }是{ $digit }。
step-product-factors = { $demand }这个数不能被{ $digits }整除，所以{ step-conclusion }。
step-product-ways = { $demand }组合只能是{ $ways }，所以{ step-conclusion }。
step-product-tried =
    { $ways-count ->
        [0] { $demand }{ step-by-example }
       *[other] { $demand }组合只能是{ $ways }。{ step-by-example }
    }
step-tried-product =
    { $divides ->
        [no] 如果{ $tried-cell }是{ $tried }，留给{ $cells }的就不是整数
       *[yes] 如果{ $tried-cell }是{ $tried }，留给{ $cells }的就是{ $rest }，而那里能填的数字得不出这个积
    }
technique-Indexing = 索引
technique-GroupsInTurn = 分组轮换
technique-Factors = 因数
technique-SkyscraperHeight = 楼房高度
technique-XSumLength = X和长度
technique-GroupCandidates = 分组候选数
technique-ProductCombinations = 乘积组合
technique-NabnerSets = 反连番组合
technique-SameDifference = 等差
technique-TenRuns = 十和分段
technique-LockoutRange = 区间外
technique-XSumCombinations = X和组合
technique-SkyscraperView = 楼房视野
technique-XSumCases = X和枚举
technique-SkyscraperCases = 楼房枚举

## The rules of variants

rule-name-Jigsaw = 各区域
rule-text-Jigsaw = 粗线围成的区域取代了通常的宫，每个区域内每个数字各出现一次。
rule-name-NoBoxes = 各行和各列
rule-text-NoBoxes = 没有宫。
rule-name-RisingDiagonal = 左下至右上的对角线
rule-text-RisingDiagonal = 从左下到右上的对角线上，每个数字各出现一次。
rule-name-FallingDiagonal = 左上至右下的对角线
rule-text-FallingDiagonal = 从左上到右下的对角线上，每个数字各出现一次。
rule-text-both-diagonals = 两条大对角线的每一条上，每个数字各出现一次。
rule-name-Windoku =
    { $row ->
        [1] 从{ $first }开始的隐藏窗口
       *[other]
            { $column ->
                [1] 从{ $first }开始的隐藏窗口
               *[other] { $first }处的窗口
            }
    }
rule-text-Windoku = 每个阴影窗口内，每个数字各出现一次。
rule-name-DisjointGroups = { $first }所在的同位组
rule-text-DisjointGroups = 各宫中位置相同的格子，数字不同。
rule-name-ExtraRegion = { $first }处的阴影区域
rule-text-ExtraRegion = 同一阴影区域内的数字不重复。
rule-name-AntiKnight = 无马规则
rule-text-AntiKnight = 相隔一个国际象棋马步（“日”字）的两格，数字不同。
rule-name-AntiKing = 无缘规则
rule-text-AntiKing = 斜向相邻的两格，数字不同。
rule-name-NonConsecutive = 不连续规则
rule-text-NonConsecutive =
    { $dots ->
        [0] 上下或左右相邻的两格，数字不能连续。
       *[other] 上下或左右相邻且中间没有点的两格，数字不能连续。
    }
rule-name-Cage =
    { $value ->
        [0] { $first }处的虚线框
       *[other] { $first }处和为{ $value }的虚线框
    }
rule-text-Cage =
    { $bare ->
        [0] 虚线框内的数字不重复，相加等于框上的数。
       *[other] 虚线框内的数字不重复；如果框上有数，则相加等于该数。
    }
rule-name-Clone = { $first }处的克隆区
rule-text-Clone = 编号相同的阴影区，对应位置上的数字相同。
rule-name-Odd = { $first }的灰色圆圈
rule-text-Odd = 灰色圆圈内填奇数。
rule-name-Even = { $first }的灰色方块
rule-text-Even = 灰色方块内填偶数。
rule-name-Minimum = { $first }的最小值标记
rule-text-Minimum = 带有朝内箭头的格子，比没有标记的相邻格小。
rule-name-Maximum = { $first }的最大值标记
rule-text-Maximum = 带有朝外箭头的格子，比没有标记的相邻格大。
rule-name-Thermometer = { $first }到{ $last }的温度计
rule-text-Thermometer = 温度计上的数字从圆球一端起逐格增大。
rule-name-Whisper = { $first }到{ $last }的耳语线
rule-text-Whisper =
    { $values ->
        [usual] 绿线上相邻的数字至少相差{ $value }。
       *[other] 绿线上相邻数字的差不小于线上标的数；没有标数时至少相差{ $value }。
    }
rule-name-Renban = { $first }到{ $last }的连番线
rule-text-Renban = 紫线上是一组连续的数字，顺序不限。
rule-name-Palindrome = { $first }到{ $last }的回文线
rule-text-Palindrome = 灰色虚线上的数字，从哪一端读起都一样。
rule-name-RegionSum = { $first }到{ $last }的等和线
rule-text-RegionSum = 宫的边界把蓝线分成几段，各段之和相等。
rule-name-Between = { $first }到{ $last }的区间线
rule-text-Between = 两个圆圈之间连线上的数字，大小介于这两个圆圈内的数字之间。
rule-name-Arrow = { $first }到{ $last }的箭头
rule-text-Arrow =
    { $values ->
        [usual] 箭头上的数字可以重复，相加等于其圆圈内的数字。
       *[other] 箭头上的数字可以重复，相加等于其圆圈或长圆框内的数。长圆框内的数从左到右或从上到下读。
    }
rule-name-WhiteDot = 白点
rule-text-WhiteDot =
    { $values ->
        [usual] 白点两侧的数字相差1。
       *[other] 白点两侧数字的差等于点上标的数；没有标数时相差1。
    }
rule-name-BlackDot = 黑点
rule-text-BlackDot =
    { $values ->
        [usual] 黑点两侧的数字，一个是另一个的两倍。
       *[other] 黑点两侧数字的比值等于点上标的数；没有标数时比值为2。
    }
rule-name-NegativeRatio = 没有点时的规则
rule-text-NegativeRatio = 中间没有点的相邻两格，比值不能等于黑点的比值；黑点没有另外标明时，该比值为2。
rule-text-no-double = 中间没有点的相邻两格，一个不能是另一个的2倍。
rule-name-Xv =
    { $value ->
        [5] V标记
       *[other] X标记
    }
rule-text-Xv = X两侧的数字之和为10，V两侧的数字之和为5。
rule-text-unmarked-pairs = 符合条件的相邻两格不一定都有标记。
rule-name-NegativeXv = 没有X或V时的规则
rule-text-NegativeXv = 中间没有X或V的相邻两格，和既不是10也不是5。
rule-name-Quadruple = { $first }与{ $last }交角处的圆圈
rule-text-Quadruple = 白色圆圈里的数字要出现在它周围的四格中，次数不少于在圆圈里出现的次数。
rule-name-LittleKiller = { $first }到{ $last }的斜线（和为{ $value }）
rule-text-LittleKiller = 带箭头的数是它所指斜线上的数字之和。斜线上的数字可以重复。
rule-name-Sandwich =
    { $line ->
        [row] 第{ $row }行的三明治和值{ $value }
       *[column] 第{ $column }列的三明治和值{ $value }
    }
rule-text-Sandwich = 行或列旁边的数，是其中夹在1和{ $side }之间的数字之和。
rule-name-SlowThermometer = { $first }到{ $last }的慢温度计
rule-text-SlowThermometer = 慢温度计的圆泡是空心的，数字从圆泡起递增或保持不变。
rule-text-dutch-whisper = 橙线（荷兰耳语）上相邻的数字至少相差4。
rule-name-EntropicLine = { $first }到{ $last }的熵线
rule-text-EntropicLine = 桃色线上任意连续三格，各有一个小数（1到{ $third }）、中数和大数（{ $high }到{ $side }）。
rule-name-ModularLine = { $first }到{ $last }的同余线
rule-text-ModularLine = 青线上任意连续三格的数字，除以3的余数各不相同。
rule-name-ParityLine = { $first }到{ $last }的奇偶线
rule-text-ParityLine = 红线上奇数和偶数交替出现。
rule-name-Zipper = { $first }到{ $last }的拉链线
rule-text-Zipper = 在中央有圆点的淡紫线上，与圆点等距的两格之和都相同。圆点若在格内，该格就是这个和。
rule-name-Nabner = { $first }到{ $last }的反连番线
rule-text-Nabner = 黄线上任意两个数字既不相同，也不连续。
rule-name-SameDifference = { $first }到{ $last }的等差线
rule-text-SameDifference = 粉线上相邻数字的差都相同。每条线各有自己的差。
rule-name-TenLine = { $first }到{ $last }的十和线
rule-text-TenLine =
    { $values ->
        [usual] 灰色点线可分成若干段，每段的和都是10。
       *[other] 灰色点线可分成若干段，每段的和都是线上标的数，未标则为10。
    }
rule-name-Lockout = { $first }到{ $last }的区间外线
rule-text-Lockout =
    { $values ->
        [usual] 线两端菱形内的数字至少相差{ $value }。线上每个数字都比两者小，或比两者大。
       *[other] 线两端菱形内的数字至少相差线上标的数，未标则为{ $value }。线上每个数字都比两者小，或比两者大。
    }
rule-name-DoubleArrow = { $first }到{ $last }的双箭头
rule-text-DoubleArrow = 双箭头线上的数字之和，等于两端圆圈内的数字之和。
rule-name-ProductCage = { $first }处积为{ $value }的虚线框
rule-text-ProductCage = 标有×的虚线框内，数字之积等于所标的数。只要其他规则允许，数字可以重复。
rule-name-RowIndexer = { $first }的行索引
rule-text-RowIndexer = 绿格中的数字表示该格的行号位于本列的第几行：r1c3是4，则r4c3是1。
rule-name-ColumnIndexer = { $first }的列索引
rule-text-ColumnIndexer = 红格中的数字表示该格的列号位于本行的第几列：r3c1是4，则r3c4是1。
rule-name-Inequality = 不等号
rule-text-Inequality = 两格之间的不等号，尖端指向较小的数字。
rule-name-XSum =
    { $line ->
        [row] 第{ $row }行{ $first }一侧的X和{ $value }
       *[column] 第{ $column }列{ $first }一侧的X和{ $value }
    }
rule-text-XSum = 盘面外圆圈中的数，是从该侧起前X个数字之和，X就是第一个数字。
rule-name-Skyscraper =
    { $line ->
        [row] 第{ $row }行{ $first }一侧的楼房数{ $value }
       *[column] 第{ $column }列{ $first }一侧的楼房数{ $value }
    }
rule-text-Skyscraper = 盘面外方框中的数，是从该侧能看到的数字个数。比前面所有数字都大的数字才能看到。
rule-name-NumberedRoom =
    { $line ->
        [row] 第{ $row }行{ $first }一侧的房间号{ $value }
       *[column] 第{ $column }列{ $first }一侧的房间号{ $value }
    }
rule-text-NumberedRoom = 盘面外菱形中的数，是从该侧起第X格的数字，X就是第一个数字。
rule-name-Candidates = { $first }给定的候选数
rule-text-Candidates = 标有小号数字的格子，要填其中之一。

## Steps that only variants have

step-conclusion =
    { step-outcome }{ $further-count ->
        [0] { "" }
       *[other] ；{ $further }
    }
step-outcome =
    { $outcome ->
        [cannot-be]
            { $subject-count ->
                [1] { $subject }不能是{ $lost }
               *[other] { $subject }都不能是{ $lost }
            }
        [is-not]
            { $subject-count ->
                [1] { $subject }是{ $kept }，而不是{ $lost }
               *[other] { $subject }都是{ $kept }，而不是{ $lost }
            }
       *[is]
            { $subject-count ->
                [1] { $subject }只能是{ $kept }
               *[other] { $subject }都只能是{ $kept }
            }
    }
step-last-place = 于是在{ $house }里，{ $digit }只能填在{ $cell }，所以{ $cell }是{ $digit }。
step-by-example =
    { $failures ->
        [1] { $example }，所以{ step-conclusion }。
        [2] { $example }。还有一个候选数同理也不成立，所以{ step-conclusion }。
       *[other] { $example }。还有一些候选数同理也不成立，所以{ step-conclusion }。
    }
step-this-rule =
    { $kind ->
        [cage] 这个虚线框
        [arrow] 这个箭头
        [thermometer] 这支温度计
        [diagonal] 这条斜线
        [circle] 这个圆圈
        [whisper] 这条耳语线
        [renban] 这条连番线
        [palindrome] 这条回文线
       *[line] 这条线
    }
step-placed-digit = { $cell }的{ $digit }
step-range = { $least }到{ $most }中的数字
step-equation = { $terms } = { $value }
step-list-add = { $items } + { $next }
step-list-subtract = { $items } − { $next }
step-list-multiply = { $items } × { $next }
step-list-divide = { $items } ÷ { $next }
step-list-pair = “{ $items }与{ $next }”
step-region = { $cell }所在的区域
step-list-plus = { $items }+{ $next }
step-list-run = { $items }/{ $next }
step-nudge-rule = 留意{ $rule }。
step-nudge-rule-at-cell = 看看{ $cell }，并留意{ $rule }。
step-seen-by-rules = 因{ $rules }而必须不同的格子也能互相看到。
step-hidden-window = 在{ $lines }里，每个数字除一个之外都在阴影格中。所以那里的非阴影格中每个数字各出现一次，这就是隐藏窗口。
step-hidden-windows = 在穿过窗口的几行里，每个数字除一个之外都在阴影格中。所以其中的非阴影格里每个数字各出现一次，这就是隐藏窗口。列也是如此，最后剩下的格子也一样。
step-colour-wrap-by-rule = 由{ $digit }只有两个位置的各单元可知，{ $digit }要么在{ $first }，要么在{ $second }。第一组中有两格能互相看到，所以{ step-conclusion }。
step-common-peer =
    { $rules-count ->
        [0]
            { $box ->
                [none] 在{ $house }里，{ $digit }只能填在{ $places }。其中每一格都与{ $targets }同行或同列，所以{ step-conclusion }。
                [region] 在{ $house }里，{ $digit }只能填在{ $places }。其中每一格都与{ $targets }同行、同列或同区域，所以{ step-conclusion }。
               *[box] 在{ $house }里，{ $digit }只能填在{ $places }。其中每一格都与{ $targets }同行、同列或同宫，所以{ step-conclusion }。
            }
       *[other]
            { $box ->
                [none] 在{ $house }里，{ $digit }只能填在{ $places }。除行、列外再算上{ $rules }，其中每一格都能看到{ $targets }，所以{ step-conclusion }。
                [region] 在{ $house }里，{ $digit }只能填在{ $places }。除行、列、区域外再算上{ $rules }，其中每一格都能看到{ $targets }，所以{ step-conclusion }。
               *[box] 在{ $house }里，{ $digit }只能填在{ $places }。除行、列、宫外再算上{ $rules }，其中每一格都能看到{ $targets }，所以{ step-conclusion }。
            }
    }
step-link-variant =
    { $from-count ->
        [1] 如果{ $from }是{ $from-digit }，根据{ $rule }，{ $to }就不能是{ $to-digit }。
       *[other] 如果{ $from }中有一格是{ $from-digit }，根据{ $rule }，{ $to }就不能是{ $to-digit }。
    }
step-tie =
    { $relation ->
        [equal] 根据{ $rule }，{ $partners }必须与{ $source }相同。
        [greater] 根据{ $rule }，{ $partners }必须大于{ $source }。
        [smaller] 根据{ $rule }，{ $partners }必须小于{ $source }。
        [apart] 在{ $rule }上，{ $partners }必须与{ $source }至少相差{ $value }。
        [ratio] 根据{ $rule }，{ $source }与{ $partners }中，一个是另一个的{ $value }倍。
        [sum] 根据{ $rule }，{ $source }与{ $partners }之和为{ $value }。
        [not-difference] 根据{ $rule }，{ $partners }不能与{ $source }相差{ $value }。
        [not-ratio] 根据{ $rule }，{ $partners }不能等于{ $source }乘以或除以{ $value }。
        [not-sum] 根据{ $rule }，{ $partners }不能与{ $source }相加得{ $value }。
       *[difference] 根据{ $rule }，{ $partners }必须与{ $source }相差{ $value }。
    }
step-partner = { $tie }{ $source }是{ $digits }，所以{ step-conclusion }。
step-partner-sum = { $tie }{ $source }是{ $digits }，而{ $sum }，所以{ step-conclusion }。
step-partner-digits = { $tie }{ $source }是{ $digits }，只能与{ $allowed }配对，所以{ step-conclusion }。
step-partner-none = { $tie }没有数字能这样与{ $lonely }配对，所以{ step-conclusion }。
step-partner-lacks = { $tie }{ $source }不能是{ $lacked }，所以{ step-conclusion }。
step-partner-chain = 根据{ $rules }，{ $middle }在{ $ends }中各需要一个能配对的数字，而且这两个数字必须不同。{ step-by-example }
step-tried-no-partner = 如果{ $tried-cell }是{ $tried }，{ $partner }就没有候选数能与它配对
step-tried-middle = 如果{ $tried-cell }是{ $tried }，与它配对的两格就都是{ $digits }
step-tried-end = 如果{ $tried-cell }是{ $tried }，{ $middle }就是{ $digits }，这样{ $ends }就没有别的数字可配
step-no-place-left = 在{ $house }里，{ $digit }只能填在{ $places }。根据{ $rule }，{ $targets }填{ $removed }会让{ $digit }无处可填，所以{ step-conclusion }。
step-high-and-low =
    在{ $rule }上，相邻数字至少相差{ $gap }，因此小数字（不大于{ $low }）和大数字（不小于{ $high }）交替出现。{ $half ->
        [low] { $source }是{ $digits }，属于小数字，所以{ step-conclusion }。
       *[high] { $source }是{ $digits }，属于大数字，所以{ step-conclusion }。
    }
step-thermometer = { $rule }上的数字逐格增大。按每格能填的数字，从圆的一端起依次至少是{ $lows }，最多是{ $highs }，所以{ step-conclusion }。
step-between-line =
    { $rule }上的数字都介于两端圆圈的数字之间：{ $first }是{ $first-digits }，{ $last }是{ $last-digits }。{ $by ->
        [circles] 线上的数字必须大于{ $low }且小于{ $high }，所以{ step-conclusion }。
        [line] 要容下线上的候选数，一个圆圈至多是{ $below }，另一个至少是{ $above }，且两者至少相差2，所以{ step-conclusion }。
       *[both] 要容下线上的候选数，一个圆圈至多是{ $below }，另一个至少是{ $above }，且两者至少相差2。于是线上的数字大于{ $low }且小于{ $high }，所以{ step-conclusion }。
    }
step-quadruple-full =
    { $digits-count ->
        [1] { $rule }周围还缺{ $digits }，而空格只剩一个，所以{ step-conclusion }。
       *[other] { $rule }周围还缺{ $digits }，而空格只剩{ $digits-count }个，所以{ step-conclusion }。
    }
step-quadruple =
    { $digits-count ->
        [1] { $rule }周围还缺{ $digits }。在那里，{ $places }，所以{ step-conclusion }。
       *[other] { $rule }周围还缺{ $digits }，它们要各占一格。在那里，{ $places }，所以{ step-conclusion }。
    }
step-quadruple-places = { $digits }只能填在{ $places }
step-rule-check = { step-by-example }
step-tried-rule = 如果{ $tried-cell }是{ $tried }，其他格的候选数就无法满足{ $rule }的要求
step-list-brackets = ({ $items })
step-sum-demand =
    { $placed-count ->
        [0] 根据{ $rule }，{ $equation }。
       *[other] 根据{ $rule }，代入{ $placed }，得{ $equation }。
    }
step-sum-of-houses = { $houses }的数字之和为{ $total }。
step-ring = 在任何数独中，环绕中央宫的16格方环，与四角的四个2×2方块所含的数字都相同。
step-sums-taken =
    { $rules-count ->
        [0] 由此得{ $equation }。
       *[other] 代入{ $rules }的算式，得{ $equation }。
    }
step-sums-added = 把{ $rules }的算式相加，得{ $equation }。
step-sums-shared = { $rules }的算式都含有{ $cells }。两式相减，得{ $equation }。
step-sum-placed = 其中已计入{ $placed }。
step-last-of-sum =
    { $placed-count ->
        [0] 根据{ $rule }，仅一格就要得出{ $working }，所以{ $cell }是{ $digit }。
       *[other] { $rule }的算式中只剩{ $cell }未填。由{ $placed }算得{ $working }，所以{ $cell }是{ $digit }。
    }
step-sum-solved = 只有一个数字符合，所以{ $cell }是{ $digit }。
step-sum-bound =
    { $peers ->
        [some]
            { $bound ->
                [least] 能互相看到的格子数字不同，因此{ $side }至少是{ $working }。
               *[most] 能互相看到的格子数字不同，因此{ $side }至多是{ $working }。
            }
       *[none]
            { $bound ->
                [least] { $side }至少是{ $working }。
               *[most] { $side }至多是{ $working }。
            }
    }
step-sum-limit =
    { $peers ->
        [some]
            { $bound ->
                [least] 能互相看到的格子数字不同，因此{ $side }至少是{ $working }，所以{ step-conclusion }。
               *[most] 能互相看到的格子数字不同，因此{ $side }至多是{ $working }，所以{ step-conclusion }。
            }
       *[none]
            { $bound ->
                [least] { $side }至少是{ $working }，所以{ step-conclusion }。
               *[most] { $side }至多是{ $working }，所以{ step-conclusion }。
            }
    }
step-sum-spare =
    { $spare ->
        [0] 这样就没有任何余量，所以{ step-conclusion }。
       *[other] 余量只有{ $working }，所以{ step-conclusion }。
    }
step-sum-combinations =
    { $ways-count ->
        [0] 把每个候选数与其他格的候选数逐一搭配，有些凑不出这个和，所以{ step-conclusion }。
       *[other] 用这些格的候选数，只能凑成{ $ways }，所以{ step-conclusion }。
    }
step-parity-known =
    { $parity ->
        [odd] { $terms }只能是奇数。
       *[even] { $terms }只能是偶数。
    }
step-parity-pair = 根据{ $rule }，{ $cells }必为一奇一偶。
step-parity =
    { $parity ->
        [odd] 这样，只有{ $open }是奇数，算式才能成立，所以{ step-conclusion }。
       *[even] 这样，只有{ $open }是偶数，算式才能成立，所以{ step-conclusion }。
    }
step-ring-count =
    { $placed ->
        [ring]
            { $count ->
                [0] { $sought }在四角的方块里无处可填，所以{ step-conclusion }。
               *[other] 方环上已有{ $count }个{ $sought }，而能填它的方块也只有{ $count }个。这些方块各含一个，方环上不能再有，所以{ step-conclusion }。
            }
       *[squares]
            { $count ->
                [0] { $sought }在方环上无处可填，所以{ step-conclusion }。
               *[other] 四角的方块里已有{ $count }个{ $sought }，而方环上能填它的边也只有{ $count }条。这些边各含一个，方块里不能再有，所以{ step-conclusion }。
            }
    }
step-cage-demand =
    { $placed-count ->
        [0]
            { $count ->
                [1] 在{ $rule }里，唯一的数字是{ $rest }。
               *[other] 在{ $rule }里，{ $count }个不同的数字相加得{ $rest }。
            }
       *[other]
            { $count ->
                [1] 在{ $rule }里，减去{ $placed }后，最后一格是{ $rest }。
               *[other] 在{ $rule }里，减去{ $placed }后，其余{ $count }格之和是{ $rest }。
            }
    }
step-renban-demand =
    { $placed-count ->
        [0] { $rule }上是{ $length }个连续的数字，顺序不限。
       *[other] { $rule }上是{ $length }个连续的数字，其中已有{ $placed }。
    }
step-cage-options =
    { $sets-count ->
        [0] 只有部分候选数组合能凑出这个和
       *[other]
            { $by ->
                [digits] 数字不能重复，组合只能是{ $sets }
                [needed] 要包含这个数字，候选数只能组成{ $sets }
                [left] 剩下的组合只有{ $sets }
               *[candidates] 从候选数看，组合只能是{ $sets }
            }
    }
step-renban-options =
    { $sets-count ->
        [0] 只有部分候选数组合能补全这组连续数字
       *[other]
            { $by ->
                [digits] 空格只能填{ $sets }
                [needed] 要包含这个数字，空格只能填{ $sets }
                [left] 剩下的组合只有{ $sets }
               *[candidates] 从候选数看，空格只能填{ $sets }
            }
    }
step-cage-combinations = { $demand }{ $options }，所以{ step-conclusion }。
step-cage-tried =
    { $sets-count ->
        [0] { $demand }{ step-by-example }
       *[other] { $demand }{ $options }。{ step-by-example }
    }
step-tried-sum =
    { $cells-count ->
        [1] 如果{ $tried-cell }是{ $tried }，{ $cells }就得是{ $rest }，但那里不能填这个数
       *[other] 如果{ $tried-cell }是{ $tried }，其他格之和就得是{ $rest }，但那里能填的数字凑不出这个和
    }
step-tried-repeat = 如果{ $tried-cell }是{ $tried }，{ $cells }就也得是{ $rest }，数字重复了
step-tried-nothing-left = 如果{ $tried-cell }是{ $tried }，就没有余量留给{ $cells }了
step-tried-balance = 如果{ $tried-cell }是{ $tried }，其他格能填的数字就得不出这个差
step-tried-run = 如果{ $tried-cell }是{ $tried }，其他格的候选数就无法补全连续数字
step-cage-needs-digit =
    { $places-count ->
        [1] { $demand }{ $options }。因此{ $digit }必在{ $places }，而这一格能看到{ $targets }，所以{ step-conclusion }。
       *[other] { $demand }{ $options }。因此{ $digit }必在{ $places }。其中每一格都能看到{ $targets }，所以{ step-conclusion }。
    }
step-digit-confined-to-cage = { $demand }其中必有{ $digit }，因为它在{ $house }里只能填在{ $places }。{ $options }，所以{ step-conclusion }。
step-blocked-combination =
    { $blocked-count ->
        [0] { $demand }{ $need }这里若用某些组合，那里就无数可填。{ $options }，所以{ step-conclusion }。
       *[other] { $demand }{ $need }这里若用{ $blocked }，那里就无数可填。{ $options }，所以{ step-conclusion }。
    }
step-blocked-cell = 这些空格都能看到{ $victims }，而它只能是{ $digits }。
step-blocked-cage =
    { $theirs-count ->
        [0] 这些空格都能看到{ $rule }里的空格。
       *[other] 这些空格都能看到{ $rule }里的空格，而后者要填{ $theirs }。
    }
step-rule-of-45 =
    { $cages-count ->
        [0] { $houses }的数字之和为{ $sum }。
        [1]
            { $naming ->
                [tinted] 这个虚线框的和为{ $known }，而{ $houses }的数字之和为{ $sum }。
               *[named] { $cages }处的虚线框和为{ $known }，而{ $houses }的数字之和为{ $sum }。
            }
       *[other]
            { $naming ->
                [tinted] 这些虚线框合计{ $known }，而{ $houses }的数字之和为{ $sum }。
               *[named] { $cages }处的虚线框合计{ $known }，而{ $houses }的数字之和为{ $sum }。
            }
    }
step-rule-of-45-placed =
    { $side ->
        [houses] { $houses }的总和{ $total }还包括{ $placed }。
       *[cages] 虚线框的总和{ $total }还包括位于范围之外的{ $placed }。
    }
step-rule-of-45-rest =
    { $side ->
        [inside]
            { $cells-count ->
                [1] 相减可知，里面剩下的一格是{ $rest }
               *[other] 相减可知，里面剩下的{ $cells }之和是{ $rest }
            }
       *[outside]
            { $cells-count ->
                [1] 相减可知，伸到外面的一格是{ $rest }
               *[other] 相减可知，伸到外面的{ $cells }之和是{ $rest }
            }
    }
step-rule-of-45-gap =
    { $side ->
        [inside] 于是，里面剩下的部分（{ $cells }）减去伸到外面的部分（{ $minus }），差是{ $rest }
       *[outside] 于是，伸到外面的部分（{ $cells }）减去里面剩下的部分（{ $minus }），差是{ $rest }
    }
step-split-cage = { $working }。{ $demand }这个虚线框与前面那些格子只差{ $cells }，这部分必须是{ $rest }
step-rule-of-45-places = { $working }，所以{ $cell }是{ $digit }。
step-rule-of-45-removes = { $working }。{ step-by-example }
step-leftovers = { $lines }的数字，与大部分落在其中的那些区域的数字相同。因此两边多出的格子，即里面的{ $inside }与外面的{ $outside }，所含的数字相同。
step-leftovers-places = { $same }一边有{ $placed }，而这个数字在另一边只有一个位置，所以{ $cell }是{ $digit }。
step-leftovers-hold = { $same }其中一边的{ $from }只能填{ $digits }，所以{ step-conclusion }。
step-leftovers-lack = { $same }其中一边的{ $from }不能填{ $digits }，所以{ step-conclusion }。
step-sandwich-length =
    { $longest ->
        [0] 根据{ $rule }，{ $ends }必须相邻。
        [1] 根据{ $rule }，{ $ends }之间只夹一个数字，即{ $sets }。
       *[other]
            { $by ->
                [sum] 根据{ $rule }，{ $ends }之间夹着{ $lengths }个数字
               *[candidates] 根据{ $rule }，从候选数看，{ $ends }之间只能夹{ $lengths }个数字
            }{ $sets-count ->
                [0] 。
               *[other] ：{ $sets }。
            }
    }
step-sandwich-ends =
    { $placed-count ->
        [0] { $length }{ $ends }的位置只能是{ $places }，所以{ step-conclusion }。
       *[other] { $length }结合{ $placed }，{ $ends }的位置只能是{ $places }，所以{ step-conclusion }。
    }
step-sandwich-filling =
    { $placed-count ->
        [0]
            { $count ->
                [1] 根据{ $rule }，{ $ends }之间唯一的一格必须是{ $rest }。
               *[other] 根据{ $rule }，{ $ends }之间的{ $count }格之和是{ $rest }。
            }
       *[other]
            { $count ->
                [1] 根据{ $rule }，减去{ $placed }后，{ $ends }之间的最后一格是{ $rest }。
               *[other] 根据{ $rule }，减去{ $placed }后，{ $ends }之间其余{ $count }格之和是{ $rest }。
            }
    }{ $sets-count ->
        [0] 只有部分数字既能凑出这个和，又能让其余数字填在外侧，所以{ step-conclusion }。
       *[other]
            { $count ->
                [1] 其余数字都在外侧，所以{ step-conclusion }。
               *[other] 组合只能是{ $sets }，其余数字都在外侧，所以{ step-conclusion }。
            }
    }
step-dots = 各圆点
step-signs = 格子之间的标记
step-unmarked-rules = 别忘了{ $rules }。
step-quadruple-digit = 根据{ $rule }，{ $sought }必在{ $places }。能同时看到这些位置的格子都不能填它，所以{ step-conclusion }。
step-ways =
    { $order ->
        [given] 为满足{ $rules }的要求，{ $cells }只能依次填{ $ways }。
       *[any] 为满足{ $rules }的要求，{ $cells }只能填{ $ways }，顺序待定。
    }
step-ways-unlisted = 逐一尝试{ $cells }满足{ $rules }要求的各种填法。
step-ways-inside = 一个候选数要保留，就得有一种填法把它填在该格，所以{ step-conclusion }。
step-ways-outside = 无论哪种填法，都会排除附近某些格里的{ $digits }，所以{ step-conclusion }。
step-ways-one = 试填{ $way }：
step-case-suppose = 假设{ $place }是{ $digits }。
step-case-only-digit = 那么{ $place }只能是{ $digits }。
step-case-only-places = 于是在{ $house }里，{ $sought }只能填在{ $places }。
step-case-needs = 于是根据{ $rules }，{ $sought }必在{ $places }。
step-case-narrowed = 那么根据{ $rules }，{ $limits }。
step-case-limit = { $place }只能是{ $digits }
step-case-no-digit = 这样{ $place }就无数可填。
step-case-no-place = 这样{ $sought }在{ $house }里就无处可填。
step-case-no-filling = 这样{ $cells }无论怎么填，都无法满足{ $rules }的要求。
step-case-fails = 出现矛盾，所以{ step-conclusion }。
step-count-digits = { $house }里还缺{ $digits }。
step-count-marks = 为满足{ $rules }的要求，{ $cells }至少要用掉其中{ $count }个。
step-count-cells = { $cells }没有别的候选数，因此要用掉其中{ $count }个。
step-count-all-taken = 这样它们就全用完了，所以{ step-conclusion }。
step-turns-whisper = 在{ $rule }上，小数字和大数字交替出现。
step-count-too-few-digits =
    { $cells-count ->
        [1] 这些数字已没有剩余可留给{ $cells }，所以{ step-conclusion }。
       *[other] { $cells }要填同一组的数字，而这些数字剩下的不够它们用，所以{ step-conclusion }。
    }
step-count-too-few-places =
    { $places-count ->
        [0] 只有{ $cells }能填它们，所以{ step-conclusion }。
       *[other] 若不用{ $cells }，它们就只能填在{ $places }，位置不够，所以{ step-conclusion }。
    }
step-same-first = 不论{ $first }是几，我们来追踪这个数字。
step-same-by-rule = 根据{ $rule }，{ $twin }也是这个数字。
step-same-by-house = 于是在{ $house }里，它只能填在{ $twin }。
step-same-candidates = 它必须是这些格子共有的候选数，所以{ step-conclusion }。
step-same-no-place = 如果它是{ $digits }，在{ $house }里就无处可填，所以{ step-conclusion }。
step-sandwich-cases = { $length }{ step-by-example }
step-tried-sandwich = 如果{ $tried-cell }是{ $tried }，{ $ends }无论填在哪里都凑不出这个和
technique-ExtraHouseSingle = 额外区域排除
technique-LastCellOfASum = 求和最后一格
technique-PlacedPartner = 已填数配对
technique-OneCombination = 唯一组合
technique-ThermometerRange = 温度计范围
technique-RenbanReach = 连番范围
technique-SandwichEnds = 三明治两端
technique-HighAndLow = 大小交替
technique-NoPartner = 无法配对
technique-LeastAndGreatest = 极值法
technique-CageCombinations = 虚线框组合
technique-RenbanRuns = 连番组合
technique-SandwichFilling = 三明治夹心
technique-BetweenLine = 区间线
technique-Quadruple = 四格提示
technique-RuleCheck = 规则检查
technique-NeededDigit = 必含数字
technique-CommonPeer = 共同作用格
technique-RuleOf45 = 45法则
technique-SumCombinations = 和值组合
technique-PartnerChain = 配对链
technique-NoPlaceLeft = 无处可填
technique-ConfinedDigit = 框内锁定
technique-LawOfLeftovers = 割补法
technique-InniesAndOuties = 内格与外格
technique-SandwichCases = 三明治枚举
technique-ExtraHouseSubset = 额外区域数组
technique-BlockedCombination = 冲突组合
technique-SplitCage = 拆分虚线框
technique-InnieOutieDifference = 内外差值
technique-QuadrupleDigit = 四格提示数字
technique-WaysToFill = 填法枚举
technique-DigitInEveryWay = 填法共有数字
technique-SumsInAHouse = 单元内求和
technique-OddsAndEvens = 奇偶分析
technique-SumsTogether = 和值相加
technique-OverlappingSums = 重叠和值
technique-LongSum = 长算式
technique-GroupCount = 分组计数
technique-DigitCount = 数字计数
technique-BlockedWay = 冲突填法
technique-MarksTogether = 标记联合
technique-SameDigit = 同数追踪
technique-PhistomefelRing = Phistomefel环
technique-ShortCase = 短假设
technique-LongCase = 长假设

## Errors

error-at-line = 第{ $line }行：{ $cause }
error-no-puzzle = 直到输入结束也没有找到题目
error-no-puzzle-in-list = 从这里开始的JSON或列表中没有找到题目
error-no-puzzle-in-field = 这条记录的“{ $name }”中没有题目
error-open-quote = 这条记录中有一个引号没有闭合
error-syntax = JSON在第{ $column }列有语法错误
error-last-comma = JSON在第{ $column }列有语法错误：右括号前多了一个逗号
error-rounded = 电子表格把这道题当作数值做了舍入，数字已丢失：请把该列设为文本格式，再重新输入题目
error-only-regions = 这些只是区域的划分，旁边没有带已知数的盘面
error-unknown-link = 这个指向{ $name }的链接中没有Sparkdoku能识别的题目：请打开链接，从那里复制题目的数字
error-other-program = 这道题是{ $name }的格式，不受支持：请向出题人索取SudokuPad链接
error-coach-variant = 这道变型题是sudoku.coach的格式，不受支持：请向出题人索取SudokuPad链接
error-other-file =
    { $kind ->
        [spreadsheet] 这是电子表格（.xlsx或.ods），不受支持：请另存为CSV
        [old-office] 这是Excel或Word文件（.xls或.doc），不受支持：请另存为CSV或纯文本
        [document] 这是文字处理软件的文档，不受支持：请另存为纯文本
        [pdf] 这是PDF，不受支持：请手动输入题目，或复制其中的数字
        [picture] 不支持这种格式的图片：请保存为 PNG 或 JPEG
        [archive] 这是zip或其他压缩文件：请先解压
       *[binary] 这是二进制文件，或不是UTF-8编码的文本
    }
error-second-puzzle = 这里出现了第二道题，应当只有一道
error-shared-line = 这一行有两道题，应当每行一道
error-line-too-long = 这一行超过了64 KiB的长度上限
error-too-deep = 列表嵌套超过了{ $limit }层的上限
error-needs-server = 链接中不含题目：请打开链接，从那里复制题目的数字
error-needs-download = 这个短链接需要访问原网站的服务器：请在游戏中单独打开它，或给sparkdoku-cli加上--download
error-download =
    { $cause ->
        [timed-out] sudokupad.app没有在{ $number }秒内响应
        [too-large] sudokupad.app返回的内容超过了{ $number } KiB的上限
        [not-found] sudokupad.app上没有这个链接对应的题目
        [status] sudokupad.app返回了状态码{ $number }
       *[unreachable] 无法连接sudokupad.app
    }：请向出题人索取长链接，或在浏览器中打开 { $address } 并复制全部文本
error-reply-is-collection = 这个短链接指向题集，不受支持：请在SudokuPad中打开它，再复制其中一道题的链接
error-reply-is-no-puzzle = sudokupad.app返回的不是题目：请向出题人索取长链接
error-newer = 链接来自更新版本的Sparkdoku
error-other-xml = 这是根元素为<{ $root }>的XML，而目前只支持OpenSudoku的XML
error-saved-game = 这是{ $program }的存档，不受支持
error-other-rules = 这种数独的规则不同，不受支持
error-damaged =
    { $source ->
        [list] 列表已损坏或不完整
        [xml] XML已损坏或不完整
        [game-element] game元素已损坏或不完整
        [solo-id] Solo ID已损坏或不完整
        [jsudoku] JSudoku字符串已损坏或不完整
        [coach-state] sudoku.coach状态数据已损坏或不完整
        [deleted-candidates] 已删候选数的列表已损坏或不完整
       *[link] 链接已损坏或不完整
    }
error-unknown-rules = 不支持规则{ $rules }
error-bad-constraint = 这道Sudoku Maker题目的第{ $number }条规则已损坏，或超出了盘面
error-cell-count = 格数是{ $found }，应为{ $expected }
error-digits-do-not-fit = 这道题在{ $side }×{ $side }的盘面上使用数字{ $lowest }到{ $highest }，不受支持
error-unread-rules = “{ $name }”给这道题加了其他规则，而这种格式的规则无法读取：请使用f-puzzles的JSON或链接
error-solution-breaks-rules = 随题保存的解不符合已知数和Sparkdoku所知的规则，所以这道题另有规则或有错误
error-solution-not-alone = 按Sparkdoku所知的规则，除随题保存的解外还有其他解，所以这道题含有不受支持的规则，或已知数太少
error-misshapen-rule =
    { $row ->
        [0] 有一条{ $key }类规则的格子或数值与该规则或盘面不符
       *[other] 第{ $row }行第{ $column }列的{ $key }，其格子或数值与该规则或盘面不符
    }
error-regions = 各区域必须覆盖整个盘面，且每个区域的格数与一行相同
error-needs-boxes = 规则{ $key }需要宫或区域，而这个盘面都没有
error-too-many-rules = 题目中的虚线框、线和其他标记超过了{ $limit }个的上限
error-bad-field = 题目的{ $key }不是整数
error-short-link = 这个短链接需要访问原网站的服务器：请在f-puzzles或SudokuPad中打开它，再导出完整的f-puzzles链接
error-unpacks-too-large = 链接解压后超过了{ $limit } KiB的上限
error-puzzle-too-long = 题目的JSON超过了{ $limit } KiB的上限
error-oblong = 盘面有{ $rows }行{ $columns }列，而非正方形的盘面不受支持
error-overlapping = 这道题有多个盘面或重叠的盘面，不受支持
error-other-symbols = 这道题用“{ $symbol }”等字母或其他符号代替数字，不受支持
error-other-digits = 这道题在{ $side }×{ $side }的盘面上有数字{ $digit }，而支持的数字只有1到{ $side }
error-repeats = 这道题的行或列中数字可以重复，不受支持
error-left-out = 题目已打开，但不含{ $parts }
error-left-out-part =
    { $part ->
        [image] 背景图片
        [solution] 所存的解（它没有填满盘面）
       *[rule] 对规则“{ $name }”的检查
    }
error-other-size = 盘面是{ $side }×{ $side }，而支持的大小是4到16
error-other-boxes = 支持的盘面中没有{ $rows }行{ $columns }列的宫
error-line-length = 这行文本有{ $found }格，应为{ $expected }
error-row-length = 这一行有{ $found }格，应为{ $expected }
error-row-count = 题目有{ $found }行，应为{ $expected }
error-stray = 第{ $row }行第{ $column }列的“{ $symbol }”不是{ $side }×{ $side }题目所用的符号
error-clash =
    { $kind ->
        [row] 第{ $number }行有两个{ $symbol }，分别在第{ $first-column }列和第{ $second-column }列
        [column] 第{ $number }列有两个{ $symbol }，分别在第{ $first-row }行和第{ $second-row }行
       *[box] 第{ $number }宫有两个{ $symbol }，分别在第{ $first-row }行第{ $first-column }列和第{ $second-row }行第{ $second-column }列
    }
error-lost-clue = 状态数据缺少题目第{ $row }行第{ $column }列的已知数

## The text form

error-unknown-statement = “{ $name }”不是规则名或关键字
error-misspelt-statement = “{ $name }”不是规则名或关键字，是不是“{ $nearest }”？
error-bad-word = “{ $name }”既不是数字，也不是 r1c2 这样的格子
error-crooked-run = “{ $name }”的格子不在同一行、列或斜线上，请逐个写出格子
error-outside-board = { $name } 在{ $side }×{ $side }的盘面之外，盘面大小由“size”指定
error-given-twice = 第{ $row }行第{ $column }列已有另一个已知数
error-statement-needs =
    { $what ->
        [number] “{ $name }”只带一个数
        [no-number] “{ $name }”不带数字
        [other-number] “{ $name }”不能使用这个数
        [digits] “{ $name }”需要格子和1到{ $side }的数字
        [no-cells] “{ $name }”作用于整个盘面，不带格子
        [area] “{ $name }”需要1到{ $side }个不同的格子
        [pair] “{ $name }”需要两个共边的格子
        [line] “{ $name }”需要一条线上的格子，同一格不能连续出现
        [arrow] “{ $name }”需要先写圆圈，再写线上的格子
        [outside] “{ $name }”需要先写提示旁的边缘格，再写该方向的下一格
        [corner] “{ $name }”需要一个角周围的四个格子
        [copy] “{ $name }”需要一些格子，再加同样多的复制格
       *[other] “{ $name }”的这种写法不适用于{ $side }×{ $side }的盘面
    }
# These two are whole predicates, which also follow the subject in `puzzle-refused` and the like.
error-no-solution = 无解
error-multiple-solutions = 有多个解
error-not-found = 在有限的搜索内没有找到这样的题目；换一个种子也许可以
error-size-not-offered = 新题目的大小有4、6、8、9、10、12和16；其他大小的题目可以打开来玩
error-level-not-offered = 4×4和6×6题目只有简单、中等和困难三种难度
error-technique-not-offered = 在这种大小和对称方式下，该技巧不会是最难的一步，或者少见到难以找到
error-variant-not-offered = 变型题有简单到大师的9×9和简单到困难的6×6，但没有6×6窗口数独，也没有困难的6×6无马数独；迷雾最高到困难
error-impossible = 这种大小的盘面无法同时满足所有这些规则
error-symmetry-not-offered = 6×6锯齿数独无法沿对角线对称；请换一种对称方式
error-not-under-fog = 迷雾不能与盘面外的提示混合，也不能与没有标记也算条件的规则混合
error-mix-not-found = 在这种大小和难度下，没有找到需要用上所有这些规则的题目；请减少规则，或换一个难度或种子
error-not-an-address = 地址应以https://或http://开头，不含空格，且不超过200个字符
error-too-many-drawings = 题目超出了 5000 个图形、100000 个点或 64 KiB 文字的上限
error-off-board = 图形、迷雾或所存的答案与盘面不符

## Setting a puzzle

workbench = 出题
bench-untitled = 未命名
bench-details = 本题
bench-drafts = 草稿
bench-test = 试玩
bench-back = 返回出题
bench-not-ready = 题目必须恰好有一个解，才能试玩或分享。
bench-more = 更多规则
bench-drawn-rules = 需要绘制
bench-whole-board = 用于整个盘面
bench-symmetry = 对称
bench-no-symmetry = 不对称
bench-turn = 旋转
bench-mirror = 镜像
bench-diagonal = 对角线
bench-no-fog = 去掉迷雾
bench-how-digit = 先点格子，再点数字。
bench-how-fog = 点击或拖过开局可见的格子，其余格子由迷雾遮住。
bench-how-regions = 拖过每个区域。点击格子可将它移出区域。
bench-how-cell = 点击格子加上标记，再点一次去掉。
bench-how-candidates = 先点格子，再点它可以填的数字。
bench-how-area = 拖过格子。点击区域可将它删除。
bench-how-cage = 拖过格子，再输入数值。点击虚线框可修改。
bench-how-edge = 从一格拖到相邻格。再拖一次可去掉标记。
bench-how-sign = 从较小的数字拖向较大的数字。
bench-how-line = 从线的起点开始拖动。点击线可将它删除。
bench-how-valued-line = 沿线拖动。如果不用常规数值，请输入数值。
bench-how-arrow = 从圆圈开始拖动。如需长圆，再输入它的格数。
bench-how-outside = 从提示旁的格子向内拖动，再输入数值。
bench-how-corner = 斜着拖过交角，再输入数字。
bench-how-copy = 拖过要复制的格子。点击克隆区可将它删除。
bench-how-place-copy = 现在点击第一格要复制到的位置。
bench-how-number = 请输入它的数值。
bench-misfit = 这条规则不适用于这些格子或这种大小的盘面。
bench-needs-boxes = “{ $rule }”需要宫或区域。
bench-bad-number = 这里不能用{ $number }，请输入别的数。
bench-no-solution = 无解
bench-one-solution = 唯一解
bench-several = 多个解
bench-regions-unfinished = 区域未完成
bench-cells-left = 还有{ $count }格不在完整的区域中。最后一个区域不必画。
bench-solutions = { $count }个解
bench-about-so-many = 约{ $count }个解
bench-about-power = 约{ $whole }.{ $tenth } × 10^{ $exponent }个解
bench-ignores-fog = 这些结果没有考虑迷雾：请试玩，看看玩家能否解开。
bench-about-notes = 笔记是至少在一个解中出现的数字。没有笔记的格子可填任意数字。
bench-about-differing = 两个解在着色的格子中不同。
bench-unknown-rules = 这里只计入Sparkdoku能识别的规则。
bench-finding-conflict = 正在查找互相矛盾的条件…
bench-conflict = 有{ $count }个条件构成矛盾，相关格子已标红。
bench-reach = 仅靠推理可填{ $count }个数字，最高难度为{ $level }。
bench-reach-none = 仅靠推理还填不出数字。
bench-solved-by-logic = 难度为{ $level }。共{ $count }步，最难的是第{ $number }步：{ $step }。
bench-all-needed = 每个条件都不可少。
bench-show = 显示
bench-notes = 笔记
bench-solution = 解
bench-nth-solution = 解{ $number }
bench-steps = 步骤
bench-step-number = { $number } / { $count }
bench-hardest = 最难一步
bench-no-step = 推理还找不到任何步骤。
bench-suggestions = 建议
bench-suggestion = 加上{ $clue }，剩{ $solutions }
bench-not-needed = { $clue }是多余的
bench-repair = { $clue }应为{ $number }
bench-may-be-at-fault = 可能只是{ $clue }有误
bench-part-of-conflict = { $clue }是矛盾的一部分
bench-add = 添加
bench-show-all = 显示全部{ $count }条
bench-complete = 帮我完成
bench-add-fewest = 添加尽量少的数字
bench-stop = 正在搜索… 取消
bench-completed = 已添加{ $count }个数字，难度为{ $level }。
bench-not-completed = 没有添加任何内容：{ $cause }。
bench-author = 你的名字
bench-our-words = 帮我写规则
bench-about-our-words = 在你编辑之前，规则会随所画内容更新，并以每位玩家的语言显示。
bench-about-own-words = 玩家会看到这段原文。请让它与所画内容保持一致。
bench-drop-drawings = 删除原有图形
bench-about-drawings = 即使删除对应的规则，原有图形也会保留。
bench-new = 新草稿
bench-facts = 数字：{ $digits } · 规则：{ $rules }
bench-remove-question = 删除这份草稿？
bench-about-drafts = 草稿从第一次修改起保存在这里。
workbench-effect = 用任意规则自己出题
edit-puzzle = 编辑本题
edit-puzzle-effect = 编辑副本，本局将不计成绩
test-play = 试玩
about-test-play = 试玩不会保存，也不计入统计。点铅笔可返回。
share-elsewhere = SudokuPad
save-picture = 保存为图片
save-picture-effect = 带规则的SVG文件
picture-saved = 图片已保存。
picture-not-saved = 图片未保存：{ $cause }。
imported-drafts = 已导入{ $count }份草稿。
draft-conflict = 无解：着色的条件互相矛盾，请检查。
draft-change-sum = 无解。可能的笔误 { $number } / { $count }：{ $cell }处虚线框的和是{ $sum }，不是{ $typed }。
clue-name-given = { $cell }的{ $digit }
clue-name-on-edge = { $first }与{ $last }之间的{ $name }
error-too-easy = 它已有唯一解，而且比该难度更简单；请去掉一个条件，或选择更低的难度
error-not-completed = 没有找到能构成该难度题目的数字；请试试其他难度
bench-rule =
    { $kind ->
        [Jigsaw] 区域
        [NoBoxes] 无宫
        [RisingDiagonal] 上升对角线
        [FallingDiagonal] 下降对角线
        [Windoku] 窗口
        [DisjointGroups] 同位组
        [ExtraRegion] 额外区域
        [AntiKnight] 无马
        [AntiKing] 无缘
        [NonConsecutive] 不连续
        [Cage] 虚线框
        [ProductCage] 乘积框
        [Clone] 克隆区
        [RowIndexer] 行索引
        [ColumnIndexer] 列索引
        [Odd] 奇数
        [Even] 偶数
        [Minimum] 最小格
        [Maximum] 最大格
        [Thermometer] 温度计
        [SlowThermometer] 慢温度计
        [Whisper] 德国耳语
        [Renban] 连番
        [Palindrome] 回文线
        [RegionSum] 等和线
        [EntropicLine] 熵线
        [ModularLine] 同余线
        [ParityLine] 奇偶线
        [Zipper] 拉链线
        [Nabner] 反连番线
        [SameDifference] 等差线
        [TenLine] 十和线
        [Lockout] 区间外线
        [DoubleArrow] 双箭头
        [Between] 区间线
        [Arrow] 箭头
        [WhiteDot] 白点
        [BlackDot] 黑点
        [NegativeRatio] 全标黑点
        [Xv] XV
        [NegativeXv] 全标XV
        [Inequality] 不等号
        [Quadruple] 四格提示
        [LittleKiller] 小杀手
        [Sandwich] 三明治
        [XSum] X和
        [Skyscraper] 摩天楼
        [NumberedRoom] 房间号
        [Candidates] 给定候选数
       *[other] { $kind }
    }
