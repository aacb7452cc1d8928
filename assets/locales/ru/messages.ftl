### This translation was made by a language model, and corrections are welcome (see CONTRIBUTING.md).
###
### puzzle = задача
### cell = клетка
### row, column, box = строка, столбец, блок
### house = дом
### line (a row or a column) = линия
### region = область
### cage = зона
### clue, given = исходная цифра
### note = заметка
### candidate = кандидат
### hint = совет (подсказка is too wide for the toolbar)
### technique = приём
### rule out = исключить
### sees = видит
### naked, hidden single = голая, скрытая одиночка
### pair, triple, quad = пара, тройка, четвёрка
### locked candidates = запертые кандидаты
### fish, fin = рыба, плавник
### Swordfish, Jellyfish = рыба-меч, медуза
### pivot, pincers = опора, клешни
### unique rectangle = уникальный прямоугольник
### colouring = раскраска
### strong, weak link = сильная, слабая связь
### chain, loop = цепочка, цикл
### forcing chain = форсирующая цепочка
### almost locked set = почти запертый набор (ALS)
### Killer, Jigsaw = киллер, фигурное

## The language and common words

language-name = Русский
first-weekday = 1
language = Язык · Language
language-not-loaded = Не удалось загрузить этот язык. Проверьте соединение или обновите страницу, а затем выберите его снова.

cancel = Отмена
close = Закрыть
ok = ОК
size = Размер
other-size = Другой размер
level = Уровень
higher-level = Уровень выше
solved = Решено
play = Играть
tell-more = Подробнее
name = Sparkdoku
nothing-generated = Такой задачи не нашлось. Попробуйте ещё раз.
no-file-chosen = файл не выбран
menu = Меню
mistakes = Ошибки
pause = Пауза
undo = Отмена
hint = Совет
nothing-selected = Поле, клетка не выбрана
lesson = Урок
back = Назад
export = Экспорт
puzzle-refused = Эта задача не годится для игры: у неё { $reason }.
not-opened = Ничего не открыто: { $cause }.
choice-option = { $choice }: { $option }
figure = { $name } { $value }
size-name = { $side }×{ $side }
level-easy = Легко
level-medium = Средне
level-hard = Трудно
level-expert = Эксперт
level-master = Мастер
level-extreme = Экстрим
level-beyond = Экстрим+
level-unrated = Без уровня
level-unchecked = Без проверки
cell-name = r{ $row }c{ $column }
cell-spoken = Строка { $row }, столбец { $column }
list-comma = { $first }, { $next }
cell-empty = пусто
previous-link = Предыдущая связь
next-link = Следующая связь
mistake-count =
    { $count ->
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[other] { $count } ошибок
    }
per-cent = { $share }%
automatic-notes = Автозаметки
kind = Вид
kind-classic = Классика
kind-mixed = Смесь правил
kind-fog = Туман
kind-published = Свои правила
variant-name =
    { $variant ->
        [killer] Киллер
        [jigsaw] Фигурное
        [diagonal] Диагонали
        [windoku] Виндоку
        [thermo] Термо
        [arrow] Стрелки
        [kropki] Точки
        [xv] XV
        [even-odd] Чёт-нечет
        [anti-knight] Антиконь
        [anti-king] Антикороль
        [non-consecutive] Не подряд
        [whispers] Шёпот
        [renban] Ренбан
        [sandwich] Сэндвич
        [full-kropki] Все точки
        [full-xv] Все XV
        [entropic] Энтропия
        [zipper] Молния
        [region-sum] Равные суммы
        [palindrome] Палиндром
        [between] Между кружками
        [quadruple] Квадрупль
        [x-sum] X-сумма
        [skyscraper] Небоскрёбы
        [fog] Туман
       *[little-killer] Малый киллер
    }
previous-kind = Предыдущий вид
next-kind = Следующий вид

## Backup

storage-warning = Сохраните свои игры
about-storage = Этот браузер может удалить ваши игры и статистику. Safari делает это, если не заходить семь дней. Чтобы сохранить их, установите Sparkdoku или экспортируйте копию.
how-to-install = Для установки выберите в меню браузера «На экран „Домой“», «Добавить в Dock» или «Установить». Затем импортируйте туда свою копию.
install = Установить
export-too-large = файл превысил бы предел в 256 МБ, поэтому сначала удалите часть начатых игр
bad-game = игра { $number }: { $cause }
exported = Ваши игры, статистика и настройки экспортированы.
not-exported = Ничего не экспортировано: { $cause }.
imported =
    { $count ->
        [0] Все игры из этого файла уже есть.
        [one] Импортирована { $count } игра.
        [few] Импортированы { $count } игры.
       *[other] Импортировано { $count } игр.
    }
settings-not-imported = Настройки из файла не импортированы, потому что здесь вы выбрали свои.
import-stopped = Импорт прерван из-за сбоя хранилища. Его можно спокойно повторить.
not-imported = Ничего не импортировано: { $cause }.

## Cages

sum-heading =
    { $count ->
        [one] { $sum } в { $count } клетке
       *[other] { $sum } в { $count } клетках
    }
sum-short = { $sum } в { $count } кл.
no-cage-selected = Выберите зону — появятся комбинации
selection-sum =
    { $count ->
        [one] Сумма { $count } клетки: { $sum }
       *[other] Сумма { $count } клеток: { $sum }
    }
selection-no-sum =
    { $count ->
        [one] Сумма { $count } клетки неизвестна
       *[other] Сумма { $count } клеток неизвестна
    }
about-combinations = Нажмите комбинацию, чтобы вычеркнуть её.
cage-heading = Зона: { $sum }
diagonal-heading = Диагональ: { $sum }
arrow-heading = Стрелка к { $tip }
arrow-heading-with-sum = Стрелка к { $tip }: { $sum }
sandwich-row = Строка { $number }
sandwich-column = Столбец { $number }
sandwich-heading = { $line }: { $sum } между { $low } и { $high }
empty-sandwich = { $low } и { $high } стоят рядом.
next-sum = Следующая сумма здесь, показана { $number } из { $count }
no-combination = Ни одна комбинация не подходит к цифрам на поле.
no-combination-short = Нет подходящих комбинаций
many-combinations = Комбинаций слишком много. Они появятся, когда их останется не больше { $count }.
many-combinations-short = Слишком много комбинаций
about-totals = Выделите строки, столбцы или блоки целиком, чтобы увидеть их сумму.
about-cages = Цифры в зоне дают в сумме её число и не повторяются. Выделите зоны целиком, чтобы увидеть общую сумму.
strike-out = Вычеркнуть { $digits }
more-combinations = Ещё комбинации, страница { $page } из { $count }

## Daily puzzles

next-daily = Ещё задача дня
daily = Задача дня
streak =
    { $days ->
        [0] Решайте каждый день, чтобы начать серию.
        [one] Ваша серия: { $days } день.
        [few] Ваша серия: { $days } дня.
       *[other] Ваша серия: { $days } дней.
    }
calendar-month = { month-name } { $year }
daily-date = { weekday-name }, { $day } { month-genitive }
days-in-a-row =
    { $days ->
        [one] { $days } день подряд
        [few] { $days } дня подряд
       *[other] { $days } дней подряд
    }
continue-daily = Продолжить
daily-solved-in = Решено за { $time }
days-solved-in = Дней { month-genitive } с решением
dailies-solved = Решено задач дня
calendar-day =
    { $begun ->
        [0] { weekday-name }, { $day } { month-genitive }, решено: { $solved }
       *[other] { weekday-name }, { $day } { month-genitive }, решено: { $solved }, начато: { $begun }
    }
play-today = Решить задачу дня: { $level }
continue-today = Продолжить задачу дня: { $level }
month-name =
    { $month ->
        [1] Январь
        [2] Февраль
        [3] Март
        [4] Апрель
        [5] Май
        [6] Июнь
        [7] Июль
        [8] Август
        [9] Сентябрь
        [10] Октябрь
        [11] Ноябрь
       *[12] Декабрь
    }
month-genitive =
    { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    }
weekday-name =
    { $weekday ->
        [1] Понедельник
        [2] Вторник
        [3] Среда
        [4] Четверг
        [5] Пятница
        [6] Суббота
       *[7] Воскресенье
    }
weekday-short =
    { $weekday ->
        [1] Пн
        [2] Вт
        [3] Ср
        [4] Чт
        [5] Пт
        [6] Сб
       *[7] Вс
    }
previous-month = Предыдущий месяц
next-month = Следующий месяц
daily-variant = Вариант дня: { $kind }
short-link = Короткая ссылка
about-short-link = В этой ссылке нет самой задачи: она хранится на сервере SudokuPad.
download = Загрузить с { $site }
downloading = Загрузка с { $site }…

## The editor

editor = Ввод задачи
blank = Пусто
clear = Сброс
solve = Решить
hide = Скрыть
draft-replaced = Эта сетка заменила ту, что вы вводили. «Отмена» вернёт вашу.
draft-brought-back = Это один из прежних черновиков. Другой тоже сохранён: «Отмена» перебирает их по кругу.
draft-not-imported = Черновик задачи из файла пропущен: в редакторе уже есть другой. Очистите редактор и повторите импорт.
next-fix = Далее
fix = Правка
draft-empty = Вводите исходные цифры по строкам. Пробел или 0 оставит клетку пустой.
draft-unique = Решение одно. Уровень: { $level }.
draft-unique-beyond = Решение одно, но нужен перебор.
draft-unique-grading = Решение одно. Определяем уровень…
draft-begun =
    { $clues ->
        [one] Пока { $clues } цифра, решений несколько.
        [few] Пока { $clues } цифры, решений несколько.
       *[other] Пока { $clues } цифр, решений несколько.
    }
draft-several = Решений несколько: закрашенные клетки не определены. Возможно, цифра пропущена, неверна или стоит не там.
draft-no-fix = Решения нет, и одной опечаткой это не объяснить.
draft-checking = Проверка…
draft-change =
    Решения нет. Возможная опечатка { $number } из { $count }:
    в { $cell } нужна цифра { $digit }, а не { $typed }.
draft-change-several =
    Решения нет. Возможная опечатка { $number } из { $count }: в { $cell } подходит { $digits }.
    Сверьтесь с оригиналом. «Правка» ставит { $digit }, «Далее» — другой вариант.
draft-move =
    Решения нет. Возможная опечатка { $number } из { $count }:
    цифра { $typed } из { $cell } должна быть в { $to }.
draft-remove =
    Решения нет. Возможная опечатка { $number } из { $count }:
    цифра { $typed } в { $cell } неверная или лишняя.
draft-cell-slip = возможно, опечатка
draft-cell-undecided = не определена
draft-cell-blank = пусто
draft-cell-region = область из { $cells }
photo = Фото
photo-spoken = Фотография сетки
photo-doubts = Проверьте клетки со знаком «?»: { $count }.
photo-other-grids = На снимке несколько сеток. Прочитана самая большая.
digit-kind = Эта цифра
kind-clue = Исходная
kind-entry = Моя
next-doubt = К «?»
next-doubt-spoken = Следующая сомнительная клетка
draft-cell-entry = ваша цифра { $digit }
draft-cell-doubtful = возможно, прочитана неверно
tool = Ввод
tool-digits = Цифры
tool-cages = Зоны
tool-regions = Области
diagonals = Диагонали
about-regions = Чтобы расширить область, ведите от любой её клетки: она заберёт клетки у других. Последнюю область можно не рисовать.
digit-keys = Клавиши: Z — цифры, X — зоны, C — области, V — диагонали.
cage-keys = Клавиши: Shift со стрелками рисует зону. Пробел ведёт к следующей свободной клетке, Delete стирает зону.
region-keys = Клавиши: Shift со стрелками рисует область. Пробел ведёт к следующей свободной клетке, Delete стирает область.
draft-no-cages = Проведите по клеткам зоны и введите её сумму.
draft-no-regions = Проведите по клеткам каждой области.
draft-no-sum = Введите сумму зоны с клеткой { $cell }.
draft-impossible-sum =
    { $count ->
        [1] Зона с клеткой { $cell }: цифры { $sum } не бывает.
        [one] Зона с клеткой { $cell }: сумму { $sum } не составить из { $count } цифры без повторов.
       *[other] Зона с клеткой { $cell }: сумму { $sum } не составить из { $count } разных цифр.
    }
draft-wrong-total = Суммы дают вместе { $total }, а должны давать { $due }.
draft-in-pieces = Контур с клеткой { $cell } распался на части. Сотрите его и нарисуйте заново.
draft-small-region = В области с клеткой { $cell } пока только { $count } из { $side } клеток.
draft-no-region = Клеток вне областей: { $count }.
draft-uncaged =
    { $count ->
        [one] Решений пока несколько. Вне зон { $count } клетка.
        [few] Решений пока несколько. Вне зон { $count } клетки.
       *[other] Решений пока несколько. Вне зон { $count } клеток.
    }
draft-variant-several = Решений несколько. Возможно, цифра, контур или диагональ пропущены, неверны или стоят не там.
draft-variant-unsolvable = Решения нет. Проверьте цифры, суммы и контуры.

## Command-line help

flags-about = Судоку с салютом в финале. Без флагов открывает сохранённую игру
flag-size = Начать новую игру этого размера: 4, 6, 8, 9, 10, 12 или 16
flag-level = Начать новую игру этого уровня: easy, medium, hard, expert, master или extreme
flag-variant = Начать новую игру этого варианта или их смеси: killer, jigsaw, diagonal, windoku, thermo, arrow, kropki, xv, even-odd, anti-knight, anti-king, non-consecutive, whispers, renban, sandwich, little-killer, full-kropki, full-xv, entropic, zipper, region-sum, palindrome, between, quadruple, x-sum, skyscraper или fog
flag-language = Сменить язык игры, например на de или ja
flag-seed = Начать игру, которую даёт это зерно генератора
flag-puzzle = Открыть задачу, ссылку или сборник, заданные текстом или файлом
flag-base-url = Адрес страницы, которую открывают отправленные ссылки и QR-коды
flag-data-dir = Хранить игры и настройки здесь, а не в системной папке данных

## The board, its panels and its dialogs

working = Готовим задачу
about-help = «Проверка», «Убрать ошибки» и «Открыть» считаются помощью, как и «Завершить», если пустых клеток больше { $cells }.
limit-title = Три ошибки
limit-body = Задачу можно дорешать, но время не пойдёт в зачёт.
go-on = Играть без зачёта
hints = Советы
link-damaged = ссылка повреждена
not-offered = Задачи 4×4 и 6×6 бывают только лёгкими, средними и трудными.
not-generated = Задача не создана: { $cause }.
variant-refused = Эта задача не годится для игры: по прочитанным правилам у неё { $reason }.
forked = Эта игра шла и в другом окне. Обе версии сохранены в разделе «Мои игры».
played-on-both = Эту игру продолжали и здесь. На поле — версия, которую вы только что открыли, а другая — в разделе «{ games }».
unranked = Без зачёта
unranked-by-setting = Эта игра теперь без зачёта: настройка «{ show-mistakes }» показывает больше, чем когда вы вводили цифры.
time = Время
paused = Пауза
resume = Играть
mode = Режим
redo = Повтор
erase = Стереть
more = Ещё
game-damaged = данные повреждены
bad-rules = её правила рассчитаны на другой размер
bad-move = ход { $number } не подходит к задаче
bad-puzzle = у её задачи { $reason }
kind-of-game = { $size } { $level }
kind-of-daily = Задача дня, { $day } { month-short }, { $puzzle }
kind-of-variant = { $kind }, { $level }
sized-variant = { $kind } { $size }
month-short =
    { $month ->
        [1] янв.
        [2] февр.
        [3] марта
        [4] апр.
        [5] мая
        [6] июня
        [7] июля
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
       *[12] дек.
    }
standing-automatic-notes = автозаметки
standing-helped = с помощью
standing-unranked = без зачёта
paint-orange = оранжевый
paint-turquoise = бирюзовый
paint-green = зелёный
paint-yellow = жёлтый
paint-violet = фиолетовый
paint-pink = розовый
cell-in-fog = в тумане
paint-grey = серый
paint-lime = салатовый
paint-blue = синий
cell-given = исходная
cell-notes = заметки { $digits }
cell-corner-notes = заметки в углах { $digits }
cell-centre-notes = заметки в центре { $digits }
cell-note-colour = цвет заметки { $digit } — { $colour }
cell-wrong = неверно
cell-clashing = конфликт
cells-selected = Выбрано клеток: { $count }
status-daily = За { $day } { month-short }
status-daily-unranked = { $day } { month-short }, без зачёта
mistakes-of-limit = { $count }/{ $limit }
verdict-fine = Пока всё верно
verdict-no-clash = Конфликтов нет. Решение неизвестно
verdict-wrong =
    { $count ->
        [one] { $count } неверная цифра
        [few] { $count } неверные цифры
       *[other] { $count } неверных цифр
    }
verdict-went-back =
    { $count ->
        [one] Откат на { $count } ход
        [few] Откат на { $count } хода
       *[other] Откат на { $count } ходов
    }
verdict-erased =
    { $count ->
        [one] Стёрта { $count } неверная цифра
        [few] Стёрты { $count } неверные цифры
       *[other] Стёрто { $count } неверных цифр
    }
verdict-full-but-wrong = Заполнено, но есть ошибки
verdict-bookmarked = Закладка есть. Возврат — в «Ещё»
verdict-not-only-singles = Рано: ещё нужен шаг посложнее
verdict-finish-blocked = Пока нет: есть неверная цифра
verdict-already-right = Эта цифра верна
status-notes-hidden = Заметки скрыты
choose-note-to-colour = Какую заметку окрасить? Нажмите цифру
verdict-given-up = Вы сдались. Вот решение
mode-digit = Цифра
mode-notes = Заметки
mode-corner = Угол
mode-centre = Центр
mode-colour = Цвет
mode-pen = Перо
key-spoken = { $symbol }, осталось { $remaining }
key-remaining = ещё { $count }
colour-the-cell = Клетка
colour-a-note = Заметка
colour-this-note = Заметка { $digit }
more-notes = Пометки
more-bookmark = Закладка
more-help = Помощь
more-game = Эта игра
fill-notes = Все заметки
fill-notes-effect = Все возможные цифры в каждой клетке
check = Проверка
check-effect = Отметит неверные цифры
check-clashes-effect = Отмечает конфликтующие цифры
go-back = Убрать ошибки
go-back-effect = К последней позиции без ошибок
restart = Начать заново
restart-effect = Очистит поле; время идёт дальше
hide-notes = Скрыть заметки
show-notes = Вернуть заметки
hide-notes-effect = Скрытые заметки сохраняются
bookmark = Запомнить
bookmark-effect = Запомнит эту позицию
return = К закладке
return-effect = К позиции с закладкой
reveal = Открыть
reveal-effect = Впишет верную цифру в выбранную клетку
finish = Завершить
finish-effect = Заполнит всё, если остались простейшие шаги
give-up = Сдаться
give-up-effect = Покажет решение
give-up-question = Сдаться?
about-giving-up = Вы увидите решение, а задача не будет считаться решённой.
show-solution = К решению
keep-playing = Играть дальше
next-puzzle = Ещё задача
result-faster = Это на { $gap } быстрее ваших обычных { $usual }.
result-slower = Это на { $gap } медленнее ваших обычных { $usual }.
result-as-usual = Это ровно ваше обычное время.
result-shared = Мой результат в Sparkdoku ({ $game }): { $time }
hint-count =
    { $count ->
        [one] { $count } совет
        [few] { $count } совета
       *[other] { $count } советов
    }
result-solved-before = не первая попытка
result-given-up = без победы: вы сдались
result-unchecked = Поле заполнено без конфликтов. Sparkdoku не может проверить собственные правила автора.
result-first = Первая победа в этом виде
result-best = Рекорд, лучше на { $gain }
result-streak = Серия
result-setter-says = Слово автору: «{ $message }»
attempts =
    { $count ->
        [0] Проверяем решение и определяем уровень
       *[other] Пробуем задачу { $count }
    }

## Help

about = Об игре
third-party = Сторонние лицензии
learn-the-rules = Учиться на 4×4
help = Справка
rule-fill = Впишите цифру в каждую пустую клетку.
rule-no-repeat = В строке, столбце и блоке нет повторов.
rule-one-solution = Решение всегда ровно одно.
help-row = { $action }: { $keys }
help-device = Управление
help-touch = Касания
help-keyboard = Клавиши и мышь
help-digit-touch = Коснитесь клетки, затем цифры на панели. Та же цифра ещё раз уберёт её.
help-digit-first-touch = Коснитесь цифры на панели, затем каждой клетки, куда её поставить.
help-marks = Заметки и цвета
help-marks-touch = Выберите режим над панелью цифр, затем нажимайте её кнопки.
help-select-several-touch = Проведите пальцем по клеткам.
help-zoom-touch = Разведите или сведите два пальца на поле.
help-pan = Сдвиг увеличенного поля
help-pan-touch = Тяните его двумя пальцами.
help-pan-keys = Тянуть правой кнопкой
help-double-tap = Двойное касание
help-double-tap-touch = На цифре выбирает все такие же. В клетке с одной заметкой ставит эту цифру.
help-long-press = Долгое нажатие
help-long-press-touch = Только выбирает клетку: лежащий палец не поставит цифру.
help-pen-touch = Проведите линию между центрами или углами. Касание клетки рисует круг, второе — крестик.
help-selecting = Выбор
help-writing = Ввод
help-game = Игра
help-move = Переход
help-move-keys = Стрелки
help-select-several = Выбор нескольких
help-select-several-keys = Протяжка, Shift, Ctrl
help-select-equal = Выбор таких же цифр
help-select-equal-keys = Двойной клик
help-digit = Ввод цифры
help-digit-keys = Цифра или буква
help-note = Заметка
help-note-keys = Shift + цифра
help-centre-note = В центр, если включено
help-centre-note-keys = Ctrl + цифра
help-colour = Цвет
help-colour-keys = Ctrl + Shift + 1–9
help-mode = Смена режима
help-mode-keys = Пробел или Z X C V
help-pen = Перо, если включено в «Ещё»
help-pen-keys = B
help-pen-line = Линия между клетками
help-pen-line-keys = Протяжка от центра, Shift + стрелка
help-pen-diagonal = Диагональ
help-pen-diagonal-keys = Shift + Home, End, PgUp, PgDn
help-pen-edge = Линия по стороне клетки
help-pen-edge-keys = Протяжка от угла, Ctrl + стрелка
help-pen-circle = Круг, крестик
help-pen-circle-keys = Щелчок по клетке или Enter
help-pen-edge-cross = Крестик на стороне
help-pen-edge-cross-keys = Щелчок или Ctrl + Shift + стрелка
help-erase = Стереть
help-erase-keys = Delete, Backspace или 0
help-undo = Отмена, повтор
help-undo-keys = Ctrl+Z, Ctrl+Y
help-hint = Совет
help-hint-keys = ?
help-zoom = Масштаб
help-zoom-keys = Колесо, щипок, + и −
help-rules = Правила варианта
help-rules-keys = R
help-pause = Пауза, новая игра, ещё
help-pause-keys = P, N, M
help-paste = Вставить, открыть, копировать
help-paste-keys = Ctrl + V, O, C
help-mac = На Mac
help-mac-keys = Cmd + Z, V, O, C
help-buttons = Переход к кнопкам
help-buttons-keys = Tab
help-close = Закрыть, снять выбор
help-close-keys = Esc
about-version = Sparkdoku { $version }, сделано на Bevy, Hanabi и egui.
about-licence = Это свободная программа под лицензией MIT или Apache 2.0.
about-translations = Переводы с английского сделаны языковой моделью и могут содержать ошибки.
help-colour-note = Цвет одной заметки
help-colour-note-keys = V дважды, цифра, 1–9
help-only-note = Ввод единственной заметки

## Hints

searching = Ищем самый простой шаг…
apply = Сделать
list-and = { $first } и { $last }
list-and-more = { $first } и другие
hint-wrong-heading =
    { $count ->
        [1] Есть неверная цифра
        [one] { $count } неверная цифра
        [few] { $count } неверные цифры
       *[other] { $count } неверных цифр
    }
hint-wrong =
    { $count ->
        [1] Пока она не исправлена, выводы ненадёжны.
       *[other] Пока они не исправлены, выводы ненадёжны.
    }
hint-look-again = Посмотрите ещё раз
hint-check-cells = Проверьте { $cells }.
hint-erase-heading = Сотрите и продолжайте
hint-erase = В { $cells } должно стоять другое.
hint-lost-note-heading = Не хватает заметки
hint-lost-note = Из заметок одной клетки пропала верная цифра.
hint-check-notes = Проверьте заметки в { $cell }.
hint-restore-heading = Верните заметку
hint-restore = Из заметок в { $cell } пропала цифра { $digit }, а верна именно она.
hint-stale-heading = Часть заметок устарела
hint-stale = В них не хватает вариантов: их исключила цифра, которой уже нет на поле. Кнопка «Сделать» вернёт их.
hint-no-step-heading = Объяснить нечего
hint-no-step = Из правил, которые Sparkdoku может здесь применить, не следует ни одного простого шага. Перечитайте правила автора или продолжите, чтобы открыть одну цифру.
hint-will-reveal = Посмотрите на { $cell }. Дальше будет открыта её цифра.
hint-revealed = В решении в { $cell } стоит { $digit }.
no-hints-unchecked = Для этой задачи нет советов: она пришла без решения, а Sparkdoku знает не все её правила.
hint-where-heading = Где искать
hint-which-digit =
    { $count ->
        [1] Посмотрите на { $cells }. Какую цифру можно поставить?
       *[other] Всё дело в клетках { $cells }. Какую цифру можно поставить?
    }
hint-what-goes =
    { $count ->
        [1] Посмотрите на { $cells }. Что можно исключить?
       *[other] Всё дело в клетках { $cells }. Что можно исключить?
    }
hint-link-number = Связь { $number } из { $count }
hint-stage-number = Совет { $number } из 3
hint-next-caption = Куда смотреть дальше

## Opening puzzles

open = Открыть
about-opening = Файл можно и перетащить на поле.
text-too-large = текст превышает предел для задач в 16 МБ
collection = Сборник
next-unsolved = К нерешённой
solved-mark = ✓ решена
paste = Вставить
paste-effect = Скопированную задачу, ссылку, снимок
open-file = Открыть файл
open-file-effect = Задачу, сборник или фотографию
take-photo = Сфотографировать
take-photo-effect = Задачу на бумаге, даже начатую
reading-picture = Идёт чтение снимка. Он остаётся на этом устройстве.
picture-no-grid = На снимке не найдено судоку. Попробуйте чёткий и светлый снимок, на котором видна вся сетка.
picture-other-size = На снимке сетка { $rows }×{ $columns }, а читаются только 9×9 и 6×6. Снимите сетку целиком или введите задачу вручную.
picture-too-large = Снимок превышает предел в { $megapixels } Мп и { $megabytes } МБ. Обрежьте его или сделайте снимок поменьше.
picture-damaged = Снимок повреждён, или его формат здесь не читается. Сохраните его как PNG или JPEG и повторите попытку.
type-in = Ввести
type-in-effect = С бумаги, с проверкой опечаток
collection-effect = Последний открытый список
puzzle-count =
    { $count ->
        [one] { $count } задача
        [few] { $count } задачи
       *[other] { $count } задач
    }
unreadable-count = не прочитано: { $count }
collection-row = { $number }, { $puzzle } { $mark }
begun = начата
drawings-not-read = Внимание: { $warning }.

## My games

about-solved-games = Хранится до 50 последних. Выберите решённую игру, чтобы разобрать её.
about-games = Отложенная игра ждёт здесь, если в ней сделан ход. Задача дня — всегда.
no-unfinished-games = Незаконченных игр нет. Начните игру, и она останется здесь до конца решения.
no-finished-games = Решите задачу, и здесь её можно будет разобрать ход за ходом.
remove = Удалить
keep = Оставить
games = Мои игры
game-given-up = Вы сдались
unfinished = Начатые
finished = Завершённые
remove-question = Удалить игру «{ $game }»?
cells-left =
    { $count ->
        [one] ещё { $count } клетка
        [few] ещё { $count } клетки
       *[other] ещё { $count } клеток
    }
open-solved-game = Разбор
on-the-board = на поле
all-kinds = Все виды

## New game

start = Начать
game-is-kept = Текущая игра останется в разделе «Мои игры».
new-game = Новая игра
about-easy-4x4 = Восемь исходных цифр.
about-medium-4x4 = Шесть исходных цифр.
about-hard-4x4 = Четыре исходные цифры — меньше нельзя.
about-easy = Решается простым просмотром.
about-medium = Нужны голые одиночки или запертые кандидаты.
about-hard = Нужны пары, тройки или четвёрки.
about-expert = Нужны рыбы, крылья или прямоугольники.
about-master = Нужны цепочки или почти запертые наборы.
about-extreme = Нужны форсирующие цепочки.
about-easy-variant = Хватит одного знака за раз.
about-medium-variant = Нужны заметки и учёт того, что допускают знаки.
about-hard-variant = Нужно несколько знаков или домов сразу.
about-expert-variant = Нужны рыбы, крылья или сложные суммы.
mix-kinds = Смешать
more-kinds = Другие виды
about-mixing = Выберите виды, не больше { $most }.
mix-is-full = В смеси не больше { $most } видов, иначе знаки трудно прочесть. Сначала уберите один.
about-mix = { $mix }: { $rules }
classic-rule = В строке, столбце и блоке нет повторов.
variant-rule =
    { $variant ->
        [killer] Цифры в зоне дают в сумме её число и не повторяются.
        [jigsaw] Вместо блоков — области неправильной формы.
        [diagonal] На двух главных диагоналях каждая цифра тоже стоит по разу.
        [windoku] В закрашенных окнах каждая цифра тоже стоит по разу.
        [thermo] Цифры растут вдоль термометра, начиная с колбы.
        [arrow] Сумма цифр на стрелке равна цифре в её кружке.
        [kropki] Цифры у белой точки различаются на 1, а у чёрной — вдвое.
        [xv] Цифры со знаком X между ними дают в сумме 10, а со знаком V — 5.
        [even-odd] В сером квадрате цифра чётная, в сером круге — нечётная.
        [anti-knight] В клетках, связанных ходом шахматного коня, цифры разные.
        [anti-king] В клетках, которые касаются углами, цифры разные.
        [non-consecutive] Цифры в клетках с общей стороной не могут различаться на 1.
        [whispers] Соседи на зелёной линии различаются минимум на 5, а на поле 6×6 — на 3.
        [renban] На фиолетовой линии — набор идущих подряд цифр в любом порядке.
        [sandwich] Число снаружи — сумма цифр между наименьшей и наибольшей в линии.
        [full-kropki] Цифры у белой точки различаются на 1, а у чёрной — вдвое. Показаны все точки.
        [full-xv] Цифры у знака X дают в сумме 10, а у знака V — 5. Показаны все X и V.
        [entropic] В любых трёх клетках подряд на персиковой линии стоят малая, средняя и большая цифры.
        [zipper] На сиреневой линии две клетки, равноудалённые от точки, дают в сумме цифру на этой точке.
        [region-sum] { rule-text-RegionSum }
        [palindrome] { rule-text-Palindrome }
        [between] { rule-text-Between }
        [quadruple] { rule-text-Quadruple }
        [x-sum] { rule-text-XSum }
        [skyscraper] { rule-text-Skyscraper }
        [fog] Туман скрывает знаки, пока его не рассеют верные цифры. Если других знаков не выбрано, он скрывает киллер.
       *[little-killer] Число со стрелкой — сумма диагонали, на которую она указывает.
    }

## The web page

page-description = Судоку от 4×4 до 16×16 с салютом в финале.
page-canvas = Судоку. Стрелки — перемещение, цифры — ввод, Tab — переход к кнопкам.
page-loading = Загрузка…
page-starting = Запуск…
page-controls = Управление
page-no-connection = Не удалось загрузить Sparkdoku. Проверьте соединение.
page-not-loaded = Не удалось загрузить Sparkdoku.
page-not-started = Не удалось запустить Sparkdoku.
page-stopped = Работа Sparkdoku прервана. Ваша игра сохранена.
page-retry = Повторить
page-needs-javascript = Для Sparkdoku нужен JavaScript.
page-needs-simd = Этот браузер слишком стар для Sparkdoku. Обновите его: для Safari нужна версия 16.4 или новее.
page-clipboard-needs-https = браузер разрешает это только на страницах, адрес которых начинается с https
page-no-converter = не удалось загрузить нужную для этого часть Sparkdoku, проверьте соединение и повторите попытку
page-needs-webgl2 = Этот браузер не может показать Sparkdoku. Обновите его или включите в его настройках аппаратное ускорение.
page-needs-webgpu = Для Sparkdoku нужен WebGPU, а в этом браузере его нет.
want-pen = Перо для линий, кругов и крестиков
erase-pen = Стереть рисунок
pen-circle = { $colour } круг
pen-cross = { $colour } крестик
pen-line = { $colour } отрезок { $direction }
pen-up = вверх
pen-up-right = вверх и вправо
pen-right = вправо
pen-down-right = вниз и вправо
pen-down = вниз
pen-down-left = вниз и влево
pen-left = влево
pen-up-left = вверх и влево
pen-edge-line = { $colour } отрезок на { $edge }
pen-edge-cross = { $colour } крестик на { $edge }
pen-top-edge = верхней стороне
pen-right-edge = правой стороне
pen-bottom-edge = нижней стороне
pen-left-edge = левой стороне

## Practice

practice = Уроки
welcome = Впервые в судоку? Узнайте правила
no-thanks = Не нужно
all-lessons = Все уроки
try-one = К заданию
try-again = Ещё раз
another = Ещё одно
skip = Пропуск
let-me-try = Попробую
answer = Ответ
list-or = { $first } или { $next }
cell-candidates = кандидаты { $digits }
the-rules = Правила
first-steps = Первые шаги
rules-of-variants = Правило каждого вида
more-techniques = Другие приёмы
start-lesson = Начать
continue-lesson = Продолжить
so-many-of = { $number } из { $count }
learnt = изучено
well-done = Отлично
all-learnt = Всё изучено
all-learnt-text = Вы прошли все уроки этого курса. В каждом всегда есть новые задания.
step-of = Шаг { $number } из { $count }
the-rule = Правило
the-idea = Идея
an-example = Пример
rules-rows = Это маленькое судоку решено. В каждой строке цифры 1, 2, 3 и 4 стоят по разу.
rules-columns = В каждом столбце каждая цифра тоже стоит по разу.
rules-boxes = Так же и в каждом блоке с жирной рамкой. Вот и все правила.
rules-goal = Заполните пустые клетки так, чтобы цифры не повторялись в строке, столбце или блоке. Угадывать не придётся.
rules-cell-names = Клетку называют по её месту. Это { $cell }: строка { $row }, столбец { $column }.
look-at-candidates = { $nudge } Мелкие цифры — кандидаты: то, что ещё может стоять в клетке. Показаны только нужные.
look-at-one-candidate = { $nudge } Мелкая цифра { $digit } стоит там, где она ещё возможна. Другие кандидаты скрыты.
chain-key = Сплошная стрелка значит «если не это, то то», а пунктирная — «если это, то не то». Кружки считаются верными, кольца — неверными.
task-finding-puzzle = Ищем головоломку…
task-unproven = Верно, но по другой причине
right-anyway = Да, в решении так и есть. Все правила соблюдены.
wrong-breaks-rule = Это нарушает особое правило этого поля. { $rule }
wrong-leaves-nothing = Тогда любая цифра в { $other } нарушила бы правило.
wrong-leads-to-nothing = Пока правила не нарушены. Но если вписать всё, что из этого следует, в { $other } не подойдёт ни одна цифра.
finish-lesson = Завершить
lesson-learnt = Изучено: { $name }
learnt-then-next = Решите головоломку, где это нужно, или перейдите к следующему уроку: «{ $next }».
play-puzzle = Сыграть
go-to-next-lesson = Следующий урок
rule-out = Исключить
place = Вписать
to-practise = повторить
start-here = Начните здесь, на 4×4
cost-stalls =
    { $stalls ->
        [one] Это стоило вам { $stalls } заминки
       *[other] Это стоило вам { $stalls } заминок
    }
cost-hints =
    { $hints ->
        [one] Это стоило вам { $hints } совета
       *[other] Это стоило вам { $hints } советов
    }
cost-both =
    Это стоило вам { $stalls ->
        [one] { $stalls } заминки
       *[other] { $stalls } заминок
    } и { $hints ->
        [one] { $hints } совета
       *[other] { $hints } советов
    }
task-finding = Ищем позицию…
task-wrong = Не то
task-right = Верно
task-told = { $name }: ответ
task-rules = Найдите строку, столбец или блок с одной пустой клеткой. Выберите её и заполните.
task-rule-out = { $name }: выберите клетку и нажмите цифру, которую исключает этот приём.
task-place = { $name }: выберите клетку и нажмите цифру, которую даёт этот приём.
lesson-caption = Урок · { $level }
rule-of-this-board = Здесь действует ещё одно правило. { $rule }
your-answer = Ваш ответ
answer-placed = В { $cell } стоит { $digit }?
answer-ruled-out = В { $cell } не { $digit }?
wrong-filled = В { $cell } уже есть цифра. Выберите пустую клетку.
wrong-clash =
    { $house ->
        [row] Цифра { $digit } уже есть в { $peer }, в той же строке.
        [column] Цифра { $digit } уже есть в { $peer }, в том же столбце.
        [region] Цифра { $digit } уже есть в { $peer }, в той же области.
        [rule] Цифра { $digit } уже есть в { $peer }, а по правилам задачи цифры в этих двух клетках разные.
       *[box] Цифра { $digit } уже есть в { $peer }, в том же блоке.
    }
wrong-no-candidate = Кандидата { $digit } там нет: он исключён раньше.
wrong-placed = В { $cell } может стоять и { $others }, а в решении там не { $digit }.
wrong-ruled-out = { $digit } — верная цифра для { $cell }, поэтому исключить её нельзя.
wrong-other-technique = Верно, но это следует из приёма «{ $other }», а не «{ $technique }».
wrong-unproven = Верно, но из приёма «{ $technique }» это здесь не следует.
variants = Варианты
learnt-of = изучено { $learnt } из { $count }
rule-of-variant = Правило «{ $kind }»

## Review

review = Разбор
replay = Повтор
previous = Назад
next = Далее
plot = Верные цифры по ходу игры
no-review = Эта игра больше не хранится, и разобрать её нельзя.
previous-move = Предыдущий ход
next-move = Следующий ход
move-number = Ход { $number } из { $count }
move-made = Ход { $number } из { $count }: { $digit } в { $cells }
finding-number = { $number } из { $count }
review-examining = Просматриваем ваши ходы…
review-mistakes =
    { $count ->
        [0] Ошибок нет
        [1] { $count } ошибка (красная точка)
        [one] { $count } ошибка (красные точки)
        [few] { $count } ошибки (красные точки)
       *[other] { $count } ошибок (красные точки)
    }
review-beyond-singles =
    { $count ->
        [0] Для всех цифр хватило одиночек.
        [1] Для { $count } цифры одиночек не хватило (кольцо).
        [one] Для { $count } цифры одиночек не хватило (кольца).
       *[other] Для { $count } цифр одиночек не хватило (кольца).
    }
review-stalls =
    { $count ->
        [0] Заминок не было.
        [1] Полоса — ваша самая долгая заминка.
       *[other] Полосы — ваши самые долгие заминки.
    }
review-partial = Первые ходы сделаны в другом месте и не учтены.
review-drag = Ведите по графику, чтобы пересмотреть игру.
finding-stall = Заминка на { $time }
finding-easiest-step = Самый простой шаг — { $technique }. { $reason }
finding-wrong-digit = Ваша цифра { $digit } в { $cell } была неверной. Большую часть этой заминки у поля не было решения.
finding-lost-note = Вы убрали заметку { $digit } из { $cell }, хотя это была верная цифра. Ваши заметки не допускали решения.
finding-beyond-singles = Для { $digit } в { $cell } одиночек не хватило
finding-hardest-step = Самый трудный шаг перед этим — { $technique }. { $reason }
finding-mistake = Ошибка: { $digit } в { $cell }
finding-clash =
    { $house ->
        [row] Цифра { $digit } уже была в { $peer }, в той же строке.
        [column] Цифра { $digit } уже была в { $peer }, в том же столбце.
        [region] Цифра { $digit } уже была в { $peer }, в той же области.
        [rule] Цифра { $digit } уже была в { $peer }, а по правилам задачи цифры в этих двух клетках разные.
       *[box] Цифра { $digit } уже была в { $peer }, в том же блоке.
    }
finding-ruled-out = Эту цифру исключал приём «{ $technique }». { $reason }
finding-guess = Ничто простое, даже пара или тройка, эту цифру не исключало, так что это была догадка.

## Settings

base-url = Адрес веб-версии для ссылок и QR-кодов
no-base-url = Нет: код для вставки
not-an-address = Адрес начинается с https:// и не содержит пробелов.
settings = Настройки
show-mistakes = Показ ошибок
entry-order = Ввод цифр
sound = Звук
no-sound = В этой копии Sparkdoku нет звука.
sudokupad-habits = Как в SudokuPad
about-sudokupad-habits = Заметки в углах и в центре, ошибки только по запросу, а также перо.
mistake-limit = Лимит в три ошибки
remove-notes = Убирать лишние заметки
show-clock = Показывать время
note-style = Положение заметок
symbols = Символы на больших полях
highlight-houses = Выделять строку, столбец и блок
highlight-digits = Выделять такие же цифры
highlight-notes = Выделять такие же заметки
theme = Тема
high-contrast = Высокий контраст
reduced-motion = Меньше анимации
interface-scale = Масштаб интерфейса
import = Импорт
settings-play = Игра
settings-notes = Заметки
settings-input = Ввод
settings-look = Вид
settings-data = Данные
about-export = Экспорт записывает всё в один файл.
about-import = Импорт добавляет данные, ничего не стирая.
mistakes-at-once = Сразу
mistakes-only-clashes = Конфликты
mistakes-on-check = По запросу
cell-first = Сначала клетка
digit-first = Сначала цифра
notes-in-grid = По сетке
notes-in-corner-and-centre = Углы и центр
follow-system = Авто
theme-light = Светлая
theme-dark = Тёмная
on = Вкл.
off = Выкл.
volume-low = Тихо
volume-medium = Средне
volume-high = Громко
about-automatic-notes = Автозаметки показывают все возможные цифры клетки и обновляются с каждым ходом. У таких игр свои рекорды.
left-handed = Под левую руку
calculator-keypad = Клавиши 7, 8, 9 сверху
large-digits = Крупные цифры и заметки
colour-dashes = Штрихи для различения цветов
accent = Цвет акцента
accent-blue = Синий
accent-teal = Морской
accent-green = Зелёный
accent-plum = Лиловый

## Sharing and printing

share = Поделиться
qr-code = QR-код
send = Отправить…
paper = Бумага
puzzles = Задачи: эта и новые вроде неё
per-page = На странице
solutions = Решения в конце
print-sheets = Листы
print-book = Книга
print-title = Название
print-no-title = Судоку
print-book-puzzles = Новые задачи, от лёгких до этого уровня
large-print = Крупный шрифт
print-progress = Создано задач: { $done } из { $count }
print-too-few = таких задач с разными решениями нашлось только { $count }, выберите число поменьше
print-no-glyph = { $number }-й символ заголовка нельзя напечатать, замените его
print-no-font = не удалось загрузить шрифт для названия или имени автора, проверьте соединение
print-paused = Игра на паузе. Продолжите её, чтобы напечатать задачу.
save-pdf = Сохранить PDF
share-link = Ссылка
share-hand-off = Перенос
share-text = Текст
share-print = Печать
clues-alone = Только исходные цифры
copy-puzzle = Копировать задачу
with-your-marks = С вашими цифрами и заметками
copy-position = Копировать позицию
format-line = Строка
format-rows = Ряды
format-grid = Сетка
format-pencil-marks = Кандидаты
format-sdk = SDK
paper-letter = Letter
paper-a4 = A4
about-link = Открывает эту задачу без ваших ходов.
about-code = Код задачи: вставьте его в Sparkdoku.
too-long-for-code = Эта задача слишком велика для QR-кода. Скопируйте её.
about-hand-off = Продолжает эту игру на другом устройстве.
about-shortened = Самые ранние ходы не уместились в QR-код. Ходов для отмены осталось: { $kept }.
about-shortened-code = Самые ранние ходы не уместились в QR-код. Ходов для отмены осталось: { $kept }. В копии есть все.
copy-link = Копировать ссылку
copy-code = Копировать код
copied = Скопировано.
not-copied = Ничего не скопировано: { $cause }.
not-shared = Ничего не отправлено: { $cause }.
printed = PDF сохранён и готов к печати.
not-printed = PDF не сохранён: { $cause }.
share-result = Поделиться
result-copied = В буфере ✓
copy-sudokupad = Копировать ссылку SudokuPad
copy-sudokupad-effect = Чтобы решать задачу там
format-cannot-hold = этот формат не вмещает задачу целиком, поэтому скопируйте ссылку SudokuPad
copy-fpuzzles = Копировать ссылку f-puzzles
copy-fpuzzles-effect = Чтобы изменить задачу там
copy-json = Копировать JSON
copy-json-effect = В формате f-puzzles, для программ

## For screen readers

spoken-region = область { $number }
spoken-cage =
    { $number ->
        [0] зона без суммы в { $cells }
       *[other] зона с суммой { $number } в { $cells }
    }
spoken-shading =
    { $number ->
        [0] закрашенный участок из { $cells }
       *[other] закрашенный участок { $number } из { $cells }
    }
spoken-line = { $line } через { $cells }
spoken-diagonal = диагональ
spoken-thermometer = термометр по возрастанию
spoken-whisper = зелёная линия
spoken-renban = фиолетовая линия
spoken-palindrome = серая пунктирная линия
spoken-between = линия с кружками на концах
spoken-region-sum = синяя линия
spoken-slow-thermometer = медленный термометр от колбы
spoken-dutch-whisper = оранжевая линия
spoken-entropic = персиковая линия
spoken-modular = бирюзовая линия
spoken-parity = красная линия
spoken-zipper = сиреневая линия с точкой посередине
spoken-nabner = жёлтая линия
spoken-same-difference = розовая линия
spoken-ten-line = серая линия из точек
spoken-lockout = линия с ромбами на концах
spoken-double-arrow = двойная стрелка
spoken-product-cage = зона с произведением { $number } в { $cells }
spoken-smaller = меньше, чем { $cell }
spoken-larger = больше, чем { $cell }
spoken-row-indexer = зелёная клетка, указатель строки
spoken-column-indexer = красная клетка, указатель столбца
spoken-x-sum = X-сумма { $number } в круге, { $side }
spoken-skyscraper = число небоскрёбов { $number } в квадрате, { $side }
spoken-numbered-room = номер комнаты { $number } в ромбе, { $side }
spoken-from-left = слева
spoken-from-right = справа
spoken-from-top = сверху
spoken-from-bottom = снизу
spoken-arrow = стрелка из кружка в { $circle } через { $cells }
spoken-edge = { $sign } на границе с { $cell }
spoken-white-dot = белая точка
spoken-black-dot = чёрная точка
spoken-x = X
spoken-v = V
spoken-numbered = { $mark } с числом { $number }
spoken-odd = серый круг, нечётная
spoken-even = серый квадрат, чётная
spoken-minimum = меньше соседей
spoken-maximum = больше соседей
spoken-row-sandwich = сумма сэндвича { $sum } в строке
spoken-column-sandwich = сумма сэндвича { $sum } в столбце
spoken-diagonal-sum = сумма { $sum } по диагонали через { $cells }
spoken-corner = кружок с { $digits } между { $cells }
spoken-label = с надписью { $text }
spoken-candidates = одна из цифр { $digits }

## Statistics

played = Игр
best = Рекорд
no-figure = –
nothing-solved = { $group }: Решите такую задачу, и здесь появится время.
about-plot = Кольца — игры, не учтённые в этих результатах.
no-statistics = Решите задачу, и здесь появится ваше время.
of-games-begun =
    { $count ->
        [one] Из { $count } начатой
       *[other] Из { $count } начатых
    }
with-no-mistake = Без ошибок
time-played = Время в игре
total-minutes = { $minutes } мин
total-hours = { $hours } ч { $minutes } мин
group-solved = Решено: { $count }
group-best = рекорд { $time }
usual-time-of = { $group }: обычно { $time }
faster-than-at-first = На { $time } быстрее, чем вначале
latest-games = Последние
statistics = Статистика
outcome-daily = задача дня
longest-streak = Лучшая серия
day-count =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    }
times-with = Время для режима
own-notes = Свои заметки

## Files, storage and the window

clipboard-empty = в буфере обмена нет ни текста, ни изображения
newer-data = Часть данных сохранена более новой версией Sparkdoku. Они оставлены как есть.
from-newer = это данные более новой версии Sparkdoku
no-data-folder = в этой системе нет папки данных
no-local-storage = этот браузер не даёт странице ничего сохранять
quota-full = хранилище браузера для этого сайта заполнено
browser-refused = браузер не разрешил это, проверьте разрешения сайта
disk-full = на диске нет места
file-missing = файла или его папки нет
file-forbidden = у Sparkdoku нет доступа к этому файлу или папке
file-is-folder = это папка, а не файл
clipboard-failed = буфер обмена недоступен
device-failed = на этом устройстве произошёл сбой
file-too-large = файл превышает предел в 256 МБ
no-file-dialog = в этой системе нет окна выбора файлов, установите zenity или портал рабочего стола, например xdg-desktop-portal-gtk
no-display = Не найден дисплей для окна Sparkdoku; sparkdoku-cli работает и без него.
no-gpu = Не найдена подходящая видеокарта: для Sparkdoku нужен драйвер Vulkan, Metal или DirectX 12.
no-keyboard-library = Чтобы открыть окно Sparkdoku, нужна системная библиотека libxkbcommon-x11.
render-failed = Работа Sparkdoku прервана из-за сбоя графического устройства. Ваша игра сохранена; запустите Sparkdoku снова, чтобы продолжить.
neither-file-nor-puzzle = такого файла нет, и это не задача ({ $cause })
bad-parameter = Параметр ссылки «{ $name }» не использован: { $cause }.
not-one-of = ожидалось одно из значений: { $names }
not-a-number = ожидалось целое число
storage-failed = Не удаётся сохранить игру: { $cause }. Играть дальше можно.
save-set-aside = Не удалось прочитать сохранение: { $cause }. Оно не стёрто, а отложено.
json-cut-short = данные обрываются
json-foreign = это не данные Sparkdoku
bad-interface-scale = масштаб интерфейса вне диапазона от 50 до 200
bad-volume = громкость больше 100
puzzle-damaged = задача повреждена или обрезана
puzzle-too-large = задача слишком велика для Sparkdoku
plain-error-no-puzzle = в нём нет задачи
plain-error-needs-download = эту короткую ссылку нужно загрузить, откройте её отдельно
plain-error-not-found = такой задачи не нашлось, попробуйте ещё раз
plain-error-impossible = при таком размере эти правила несовместимы; уберите одно из них
plain-error-mix-not-found = не нашлось задачи, где нужны все эти правила; попробуйте ещё раз, уменьшите их число или смените уровень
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

## The rules panel

rules = Правила
set-by = Автор: { $setter }
about-fog = Туман скрывает часть задачи. Верные цифры его рассеивают.
about-recognised = Эта задача пришла без решения. Sparkdoku вывел её правила из рисунков и текста, и они дают ровно одно.
about-unrated = Sparkdoku знает решение автора, но не все правила. Ошибки определяются по этому решению, а совет иногда может только открыть цифру.
about-unchecked = Эта задача пришла без решения, и Sparkdoku знает не все её правила. Конфликты видны, но советов и проверки ответа нет.
base-rule =
    { $boxes ->
        [no] В каждой строке и каждом столбце каждая цифра стоит по разу.
       *[yes] В каждой строке, столбце и блоке каждая цифра стоит по разу.
    }

## Lessons

idea-LastCell =
    Если в строке, столбце или блоке одна пустая клетка, там не хватает одной цифры. Переберите цифры по порядку, начиная с 1, и впишите недостающую. После каждого хода ищите следующую такую клетку в той же строке, столбце и блоке.

idea-HiddenSingle =
    Выберите цифру и блок, строку или столбец, где её нет. Отбросьте пустые клетки, у которых эта цифра уже есть в строке, столбце или блоке. Если осталась одна клетка, цифра стоит в ней. Начинайте с цифр, которых на поле много.

idea-NakedSingle =
    Выберите пустую клетку и отбросьте все цифры из её строки, столбца и блока. Оставшиеся — её кандидаты. Если остался один, впишите его. Пробуйте клетки на пересечении плотно заполненных линий.

idea-Pointing =
    Если все места для цифры в блоке лежат на одной линии, она обязательно займёт одно из них. В остальной части линии, вне блока, её быть не может. Ищите в блоке две или три одинаковые заметки в ряд.

idea-Claiming =
    Если все места для цифры в строке или столбце лежат в одном блоке, эта линия забирает цифру блока себе. В остальной части блока её быть не может. Это «Указывающие цифры», только со стороны линии.

idea-NakedPair =
    У двух клеток одного дома (строки, столбца или блока) одни и те же два кандидата, а других нет. Так или иначе, каждой достанется по одному, поэтому в других клетках этого дома нет ни того, ни другого.

idea-HiddenPair =
    Две цифры подходят только в одни и те же две клетки строки, столбца или блока. Эти клетки нужны им, поэтому прочие кандидаты оттуда уходят. Чтобы найти такую пару, считайте места для каждой цифры.

idea-NakedTriple =
    У трёх клеток строки, столбца или блока всего три кандидата на всех. Эти клетки забирают все три цифры, и остальные клетки там их теряют. В клетке не обязательно должны быть все три: годятся и 12, 23 и 13.

idea-HiddenTriple =
    Три цифры подходят только в три клетки строки, столбца или блока. Эти клетки нужны им, поэтому прочие кандидаты оттуда уходят. Выпишите цифры с двумя или тремя местами и посмотрите, какие держатся одних и тех же клеток.

idea-NakedQuad =
    У четырёх клеток строки, столбца или блока всего четыре кандидата на всех. Эти клетки забирают все четыре цифры, и остальные клетки там их теряют. Ищите там, где почти все клетки ещё пусты.

idea-HiddenQuad =
    Четыре цифры подходят только в четыре клетки строки, столбца или блока. Эти клетки нужны им, поэтому прочие кандидаты оттуда уходят. Такая четвёрка прячется там, где почти все клетки пусты и полны заметок.

idea-XWing =
    В двух строках цифра возможна только в одних и тех же двух столбцах. Строки займут противоположные углы этого прямоугольника, так что оба столбца получат цифру там, а из других их клеток она уходит. Строки и столбцы могут поменяться ролями.

idea-RemotePair =
    Пройдите по клеткам с одной и той же парой кандидатов, где каждая видит следующую, то есть делит с ней строку, столбец или блок. Две цифры чередуются. В клетках, между которыми нечётное число шагов, они разные, поэтому в клетке, видящей обе, нет ни одной из них.

idea-Skyscraper =
    У цифры по два места в двух параллельных линиях, причём два из них, по одному в каждой, лежат на одном уровне. В обоих сразу она стоять не может, значит, она в одном из двух других мест — «крыш». Она уходит из всех клеток, видящих обе крыши.

idea-TwoStringKite =
    У цифры два места в строке и два в столбце, причём одно место строки и одно место столбца лежат в общем блоке. Блок допускает только одно из этих двух, значит, цифра стоит в одном из дальних концов. Она уходит из клетки на пересечении линий обоих дальних концов.

idea-TurbotFish =
    Найдите два дома (строки, столбцы или блоки), где у цифры всего по два места и место из одного видит место из другого. В обоих сразу она стоять не может, значит, она в одном из дальних концов. Она уходит из всех клеток, видящих оба дальних конца.

idea-XyWing =
    Возьмите три клетки с двумя кандидатами в каждой. В опоре X или Y, и она видит две клешни: в одной X или Z, в другой Y или Z. Что бы ни стояло в опоре, в одной из клешней окажется Z. Поэтому Z уходит из всех клеток, видящих обе клешни.

idea-XyzWing =
    В опоре X, Y или Z, и она видит клетку с X или Z и клетку с Y или Z. В одной из трёх обязательно стоит Z. Поэтому Z уходит из всех клеток, видящих все три, а такие клетки лежат в блоке опоры.

idea-Swordfish =
    В трёх строках цифра возможна только в пределах одних и тех же трёх столбцов. Строки забирают цифру этих столбцов, и из других их клеток она уходит. В строке может быть лишь два места из трёх. Строки и столбцы могут поменяться ролями.

idea-WWing =
    В каждой из двух клеток X или Z. В каком-то доме у X всего два места, и каждое видит одну из этих клеток. В одном из мест стоит X, и тогда в клетке, которую оно видит, оказывается Z. Поэтому Z уходит из всех клеток, видящих обе.

idea-UniqueRectangle1 =
    Четыре пустые клетки в двух строках, двух столбцах и двух блоках не могут содержать только X и Y: цифры можно было бы поменять местами, а решение у задачи одно. Если в трёх углах только X и Y, то в четвёртом нет ни X, ни Y.

idea-UniqueRectangle2 =
    Прямоугольник в двух блоках не может состоять только из X и Y, иначе решений было бы два. Если в двух соседних углах один и тот же единственный лишний кандидат, а в других лишних нет, он стоит в одном из этих двух. Он уходит из всех клеток, видящих оба.

idea-UniqueRectangle4 =
    Прямоугольник в двух блоках не может состоять только из X и Y, иначе решений было бы два. В двух углах только X и Y. Если X обязательно стоит в одном из двух других, то Y не может стоять ни в одном из них.

idea-UniqueRectangle3 =
    Прямоугольник в двух блоках не может состоять только из X и Y, поэтому в одном из двух его углов с лишними кандидатами стоит один из этих кандидатов. Считайте их все одной клеткой. Если в их доме выходит голая пара или тройка, остальные клетки теряют её цифры.

idea-UniqueRectangle5 =
    Прямоугольник в двух блоках не может состоять только из X и Y, иначе решений было бы два. Если лишний кандидат в нём только один, в противоположных углах или в трёх, он стоит в одном из них. Он уходит из всех клеток, видящих их все.

idea-UniqueRectangle6 =
    В двух противоположных углах прямоугольника в двух блоках только X и Y. В обеих его строках или в обоих столбцах других мест для X нет. X в любом из двух других углов заполнил бы все четыре цифрами X и Y, а это два решения. Поэтому X уходит из обоих.

idea-HiddenRectangle =
    В одном углу прямоугольника в двух блоках только X и Y. В обеих линиях, идущих через противоположный угол, X возможен только в прямоугольнике. Y в этом противоположном углу заполнил бы все четыре цифрами X и Y, а это два решения. Значит, там не Y.

idea-BugPlusOne =
    Будь у каждой пустой клетки два кандидата, а у каждого кандидата — два места в каждом доме, решений было бы два или ни одного. Если три кандидата есть лишь у одной клетки, этому мешает только её лишний кандидат. Впишите тот, что встречается в её строке трижды.

idea-AvoidableRectangle =
    В уникальный прямоугольник могут входить и вписанные вами цифры. Если в трёх углах X и Y стоят крест-накрест и ни в одном из четырёх нет исходной цифры, последний угол не может завершить узор: две цифры можно было бы поменять местами и получить второе решение. Вписанные цифры выделены цветом.

idea-FinnedXWing =
    Это X-Wing, но в одной из его строк есть одно-два лишних места в блоке одного из углов — плавник. Либо цифра стоит в плавнике, либо работает X-Wing. Цифра уходит из клеток, которые очистил бы X-Wing и которые при этом видят весь плавник.

idea-SashimiXWing =
    Это X-Wing с плавником, но без угла рядом с плавником. Работает он так же: либо цифра стоит в плавнике, либо два столбца получают её в этих строках. Цифра уходит из тех клеток этих столбцов в других строках, которые видят весь плавник.

idea-EmptyRectangle =
    В блоке цифра держится одной строки и одного столбца. Найдите в стороне линию с двумя местами для неё, одно из которых в этой строке. Если цифра там, то в блоке она попадает в столбец; если нет, она в дальнем месте. Она уходит из клетки, видящей и то и другое.

idea-Jellyfish =
    В четырёх строках цифра возможна только в пределах одних и тех же четырёх столбцов. Строки забирают цифру этих столбцов, и из других их клеток она уходит. Смотрите на цифру, которой почти нет на поле. Строки и столбцы могут поменяться ролями.

idea-FinnedSwordfish =
    Это рыба-меч, но с лишними местами в одном блоке — плавником. Либо цифра стоит в плавнике, либо работает рыба-меч. Цифра уходит из клеток, которые очистила бы рыба-меч и которые при этом видят весь плавник.

idea-SashimiSwordfish =
    Это рыба-меч с плавником, у которой в линии плавника лишь одно другое место. Либо цифра стоит в плавнике, либо три линии забирают её у трёх поперечных. Цифру теряют клетки поперечных линий, которые лежат вне узора и видят весь плавник.

idea-WxyzWing =
    У трёх клеток дома четыре кандидата на всех. В четвёртой клетке X или Z, и она видит все их X. Если в ней X, трём клеткам остаются три цифры, и одна из них Z. Поэтому Z уходит из всех клеток, видящих каждый Z этих четырёх.

idea-FinnedJellyfish =
    Это медуза, но с лишними местами в одном блоке — плавником. Либо цифра стоит в плавнике, либо работает медуза. Цифра уходит из клеток, которые очистила бы медуза и которые при этом видят весь плавник.

idea-SashimiJellyfish =
    Это медуза с плавником, у которой в линии плавника лишь одно другое место. Либо цифра стоит в плавнике, либо четыре линии забирают её у четырёх поперечных. Цифру теряют клетки поперечных линий, которые лежат вне узора и видят весь плавник.

idea-SimpleColouring =
    Там, где у цифры в доме всего два места, окрасьте их в противоположные цвета и продолжайте от них. Один из цветов верен везде. Цвет, который дважды встречается в одном доме, неверен, а клетка, видящая оба цвета, теряет цифру.

idea-MultiColouring =
    Раскрасьте две отдельные сети одной цифры, каждую своей парой цветов. Если цвет одной видит цвет другой, верен хотя бы один из двух противоположных им, и клетка, видящая оба противоположных, теряет цифру. Цвет, видящий оба цвета другой сети, неверен.

idea-XChain =
    Работайте с одной цифрой. Сильная связь соединяет два её единственных места в доме: если одно неверно, верно другое. Слабая соединяет места, видящие друг друга. Чередуйте их, начав и закончив сильной, и один из концов будет верен. Клетка, видящая оба, теряет цифру.

idea-XyChain =
    Идите по клеткам с двумя кандидатами, где каждая видит следующую. Если в первой не Z, там её другая цифра, она определяет следующую, и так далее. Если в последней выходит Z, то на одном из концов Z в любом случае. Z уходит из всех клеток, видящих оба конца.

idea-Medusa =
    Раскраска сразу по разным цифрам. Окрасьте в противоположные цвета двух кандидатов клетки и два места цифры в доме, и продолжайте от них. Один из цветов верен везде. Цвет, который противоречит сам себе, неверен, а кандидата, исключаемого обоими цветами, можно убрать.

idea-InferenceChain =
    Соединяйте кандидатов в клетках или домах поочерёдно сильными связями (если один неверен, верен другой) и слабыми (оба верными быть не могут). Если на обоих концах связи сильные, один из концов верен. Всё, что исключают оба конца, неверно.

idea-InferenceLoop =
    Цепочка выводов, концы которой исключают друг друга, замыкается в цикл. Тогда у каждой слабой связи верен ровно один конец. Связь в клетке убирает других её кандидатов, а связь в доме убирает цифру из остальных его клеток.

idea-SueDeCoq =
    Возьмите две или три клетки на пересечении блока и линии. Добавляйте клетки линии и клетки блока, не имеющие общих цифр, пока клеток не станет столько же, сколько кандидатов. Тогда каждая цифра занята по разу и уходит из остальной части своей линии или блока.

idea-AlsXz =
    Почти запертый набор — это клетки одного дома, у которых на одного кандидата больше, чем нужно. Возьмите два набора, все X которых видят друг друга. Один обойдётся без X, а значит, содержит все прочие свои цифры. Общая для обоих цифра Z уходит из всех клеток, видящих все их Z.

idea-GroupedChain =
    Цепочка выводов, одно из звеньев которой — группа: места цифры на пересечении блока и линии, в смысле «она в одном из них». Группы дают сильные связи там, где мест как будто слишком много. Всё, что исключают оба конца, неверно.

idea-GroupedLoop =
    Цикл выводов, одно из звеньев которого — группа: места цифры на пересечении блока и линии. У каждой слабой связи цикла верен ровно один конец, поэтому всё, что исключают оба конца такой связи, неверно.

idea-AlsXyWing =
    Это XY-Wing из почти запертых наборов — клеток с одним лишним кандидатом. Средний набор не может уступить и X одной стороне, и Y другой, поэтому одна из сторон содержит все остальные свои цифры. Их общий Z уходит из всех клеток, видящих все их Z.

idea-AlsChain =
    Ряд почти запертых наборов — клеток с одним лишним кандидатом. Если в первом нет Z, он берёт все прочие свои цифры и отнимает одну у следующего, и так до последнего, в котором оказывается Z. Поэтому Z уходит из всех клеток, видящих все Z первого и последнего наборов.

idea-CellForcing =
    Один из кандидатов клетки верен. По очереди считайте верным каждого и идите по его сильным и слабым связям. Если все ветви ведут к одному выводу, он верен при любом кандидате. Начните с клетки, где их три.

idea-HouseForcing =
    Одно из мест цифры в строке, столбце или блоке верно. По очереди считайте верным каждое и идите по его сильным и слабым связям. Если все ветви ведут к одному выводу, он верен при любом месте.

idea-DynamicContradiction =
    Предположите, что кандидат верен или неверен, и пройдите по возникающим одиночкам, запоминая всё, что исключили по пути. Если что-то окажется сразу и верным, и неверным, предположение было ошибочным.

idea-DynamicCellForcing =
    По очереди считайте верным каждого кандидата клетки. Каждая ветвь может опираться на то, что сама исключила, и потому находит одиночки, недоступные обычной цепочке. То, к чему приходят все ветви, верно.

idea-DynamicHouseForcing =
    По очереди считайте верным каждое место цифры в строке, столбце или блоке. Каждая ветвь может опираться на то, что сама исключила, и потому находит одиночки, недоступные обычной цепочке. То, к чему приходят все ветви, верно.

idea-rule-Killer =
    Пунктирный контур — это зона. Её цифры дают в сумме число в углу и не повторяются. Когда заполнены все её клетки, кроме одной, вычтите их цифры из этого числа: остаток и есть последняя цифра.

idea-rule-Jigsaw =
    Блоков нет, вместо них жирными линиями обведены области. В каждой строке, столбце и области каждая цифра стоит по разу. Выберите цифру и область и отбросьте клетки, в строке или столбце которых эта цифра уже есть.

idea-rule-Diagonal =
    На каждой из двух главных диагоналей каждая цифра стоит по разу, как и в строке. Выберите цифру, которой нет на диагонали, и отбросьте те её клетки, в строке, столбце или блоке которых эта цифра уже есть.

idea-rule-Windoku =
    В закрашенном окне каждая цифра стоит по разу, как и в блоке. На этом маленьком поле одно окно, а на поле 9×9 — четыре. Выберите цифру, которой нет в окне, и посмотрите, в какие его клетки она ещё подходит.

idea-rule-Thermo =
    Цифры растут вдоль термометра от круглой колбы к кончику. Шаг может быть больше 1. Поэтому каждая клетка должна оставлять место для меньших цифр до неё и для больших после неё.

idea-rule-Arrow =
    Сумма цифр на стрелке равна цифре в её кружке. Они могут повторяться, если другие правила это допускают. Когда из этих клеток пуста только одна, её цифру даёт сумма.

idea-rule-Kropki =
    Цифры с белой точкой между ними различаются на 1. Если точка чёрная, одна вдвое больше другой. Поэтому цифра у точки оставляет для другой стороны не больше двух вариантов. Граница без точки ни о чём не говорит.

idea-rule-Xv =
    Цифры со знаком X между ними дают в сумме 10, а со знаком V — 5. Поэтому цифра с одной стороны определяет цифру с другой. Граница без буквы ни о чём не говорит.

idea-rule-EvenOdd =
    В сером квадрате цифра чётная, в сером круге — нечётная. Когда ищете место для нечётной цифры, отбрасывайте и квадраты. Для чётной отбрасывайте круги.

idea-rule-AntiKnight =
    Шахматный конь ходит на две клетки прямо и на одну вбок. В клетках, связанных таким ходом, цифры разные. Когда ищете место для цифры, отбрасывайте и клетки на расстоянии хода коня от неё.

idea-rule-AntiKing =
    В клетках, которые касаются углами, цифры разные, даже если они лежат в разных блоках. Когда ищете место для цифры, отбрасывайте и клетки, которые её касаются.

idea-rule-NonConsecutive =
    Цифры в клетках с общей стороной никогда не различаются на 1. Так, 3 исключает 2 и 4 из клеток сверху, снизу и по бокам.

idea-rule-Whispers =
    Соседи на зелёной линии сильно различаются: минимум на 3 на этом поле и минимум на 5 на поле 9×9. Поэтому цифра на линии оставляет следующей клетке лишь несколько вариантов.

idea-rule-Renban =
    На фиолетовой линии стоит ряд цифр без пропусков, например 2, 3 и 4, в любом порядке. Поэтому на линии из трёх клеток любые две цифры различаются не больше чем на 2.

idea-rule-Sandwich =
    Число за краем сетки — сумма цифр, стоящих между наименьшей и наибольшей цифрами этой линии: здесь это 1 и 6, а на поле 9×9 — 1 и 9. При сумме 0 эти две цифры стоят рядом.

idea-rule-LittleKiller =
    Число за краем сетки — сумма диагонали, на которую указывает его стрелка. Цифры на ней могут повторяться, если другие правила это допускают. Когда пуста одна её клетка, цифру даёт сумма.

idea-rule-FullKropki =
    Цифры у белой точки различаются на 1, а у чёрной — вдвое. Показаны все точки. Значит, граница без точки — тоже подсказка: рядом с 3 она исключает 2, 4 и 6.

idea-rule-FullXv =
    Цифры у знака X дают в сумме 10, а у знака V — 5. Показаны все X и V. Значит, граница без буквы — тоже подсказка: рядом с 4 она исключает 1 и 6.

idea-rule-Entropic =
    В любых трёх клетках подряд на персиковой линии стоят малая, средняя и большая цифры. Здесь это 1 и 2, 3 и 4, 5 и 6. На поле 9×9 в каждой группе три цифры. Значит, цифра на линии исключает свою группу из двух следующих клеток.

idea-rule-Zipper =
    На сиреневой линии две клетки, равноудалённые от точки, дают в сумме цифру на этой точке. Значит, средняя цифра — самая большая на линии. Зная середину и одну клетку пары, вы знаете и другую.

idea-rule-RegionSum =
    { rule-text-RegionSum } Сложите заполненную часть. Если в другой части одна пустая клетка, эта сумма даёт её цифру.

idea-rule-Palindrome =
    { rule-text-Palindrome } Значит, в первой клетке та же цифра, что в последней, а во второй — та же, что в предпоследней. Цифра в одной половине даёт свою пару в другой.

idea-rule-Between =
    { rule-text-Between } Если в кружках 2 и 5, на линии могут быть только 3 и 4. Наименьшая и наибольшая цифры на линии не стоят никогда.

idea-rule-Quadruple =
    { rule-text-Quadruple } Порядок может быть любым. Значит, кружок с четырьмя цифрами не оставляет места другим.

idea-rule-XSum =
    { rule-text-XSum } Значит, 3 в первой клетке говорит, что сумму дают три клетки, включая эту. Малой сумме нужна малая первая цифра.

idea-rule-Skyscraper =
    { rule-text-Skyscraper } Представьте, что цифры — это высота зданий. Если видно много зданий, первые должны быть низкими.

idea-rule-Fog =
    Туман скрывает почти всю задачу. Верная цифра рассеивает его в соседних клетках, а неверная — нет. Видимого всегда хватает для следующей цифры, так что гадать не придётся. Здесь туман скрывает зоны, сумма цифр которых указана в углу.

idea-ExtraHouseSingle =
    На диагонали и в окне каждая цифра стоит по разу, поэтому просматривайте их так же, как блок. Выберите недостающую цифру и отбросьте клетки, которые её видят. Если осталась одна, цифра стоит в ней.

idea-LastCellOfASum =
    Когда в зоне, на стрелке или на отмеченной диагонали пуста одна клетка, сложите остальные. То, чего не хватает до суммы, и есть нужная цифра.

idea-PlacedPartner =
    Цифра у точки, у знака X или V или на зелёной линии допускает в соседней клетке лишь несколько цифр. Определите, какие, и исключите остальные. Делайте так после каждого хода рядом со знаком.

idea-OneCombination =
    Некоторые суммы получаются только одним способом: 3 в двух клетках — это 1 и 2, а 24 в трёх — 7, 8 и 9. Других цифр в клетках такой зоны быть не может. Ищите очень малые и очень большие суммы, а также частично заполненные зоны.

idea-ThermometerRange =
    Пройдите по термометру вверх: каждая цифра больше наименьшего кандидата предыдущей клетки. Затем вниз: каждая меньше наибольшего кандидата следующей. Больше всего теряют длинные термометры.

idea-RenbanReach =
    Фиолетовая линия из четырёх клеток охватывает лишь четыре цифры подряд. Если на ней есть 2, ничто больше 5 не подойдёт. Каждая цифра, поставленная на линию, сужает границы ряда.

idea-SandwichEnds =
    Для большой суммы нужно много клеток между 1 и 9, а малая допускает немного. Посчитайте наименьшее и наибольшее число клеток, дающих эту сумму. В клетке, у которой ни с одной стороны нет для этого места, не стоит ни 1, ни 9.

idea-HighAndLow =
    Соседи на зелёной линии различаются минимум на 5, поэтому 5 на ней не бывает, а младшие цифры (от 1 до 4) чередуются со старшими (от 6 до 9). Узнав, какая цифра в одной клетке, младшая или старшая, вы знаете это для всей линии.

idea-NoPartner =
    Каждому кандидату у точки или похожего знака нужен подходящий кандидат с другой стороны. Проверьте их по одному. Кандидат, у которого не осталось партнёра, неверен.

idea-LeastAndGreatest =
    Сложите наименьших кандидатов всех клеток суммы, кроме одной. Цифра в этой клетке не больше остатка. Наибольшие кандидаты точно так же дают её нижнюю границу.

idea-CageCombinations =
    Выпишите наборы цифр, дающие сумму зоны, и вычеркните те, что не помещаются в её клетки. Кандидат, которого нет ни в одном из оставшихся, неверен. В игре этот список виден, когда выбрана зона.

idea-RenbanRuns =
    Выпишите ряды цифр той же длины, что и фиолетовая линия, и вычеркните те, что не помещаются в её клетки. Кандидат, которого нет ни в одном из оставшихся, неверен.

idea-SandwichFilling =
    Когда 1 и 9 уже стоят в линии, клетки между ними — это зона, сумма которой написана снаружи. Составить её можно только из цифр от 2 до 8, и кандидат, которого нет ни в одном таком наборе, неверен.

idea-BetweenLine =
    Цифры на линии между двумя кружками больше цифры в одном и меньше цифры в другом. Поэтому на линии не бывает 1 и 9, а цифры в кружках должны различаться настолько, чтобы между ними уместились цифры линии.

idea-Quadruple =
    Цифры из белого кружка должны стоять в четырёх клетках вокруг него. Если для цифры осталась одна такая клетка, она стоит там. Если этим цифрам нужны все пустые клетки, ничто другое в них не подходит.

idea-GroupsInTurn =
    Малые, средние и большие цифры чередуются на персиковой линии, поэтому в каждой третьей клетке одна и та же группа. Поставленная цифра задаёт группу этих клеток и исключает её из остальных.

idea-GroupCandidates =
    Кандидаты клетки могут выдать её группу раньше, чем цифру. Если малых кандидатов нет, то и в клетке в трёх шагах от неё цифра не малая. Если есть только малые, у её соседей по линии цифры не малые.

idea-QuadrupleDigit =
    Каждая цифра из белого кружка стоит в одной из четырёх клеток вокруг него. Найдите места, которые там остались у цифры. В клетке, которая видит их все, её быть не может.

idea-XSumLength =
    Первая цифра задаёт число клеток X-суммы. Для каждого кандидата найдите наименьшую и наибольшую сумму стольких клеток. Если число у края вне этих пределов, кандидат ложный.

idea-XSumCombinations =
    Если первая цифра X-суммы известна или у неё мало кандидатов, выпишите наборы, дающие сумму. Кандидат, которого нет ни в одном из них, ложный.

idea-XSumCases =
    Предположите по очереди каждого кандидата первой клетки X-суммы и проверьте, как столько клеток могут дать сумму. Кандидат, не подходящий ни к одному случаю, ложный.

idea-SkyscraperHeight =
    Высокое здание у края заслоняет слишком много других. Если у края стоит 4, то в первой клетке не больше 6, во второй — не больше 7, в третьей — не больше 8.

idea-SkyscraperView =
    За 9 ничего не видно. Если перед ней мало пустых клеток, переберите их порядки и сосчитайте, сколько видно в каждом. Кандидат, который ни разу не даёт число у края, ложный.

idea-SkyscraperCases =
    Предположите кандидата в ряду небоскрёбов и проверьте, сколько цифр тогда может быть видно. Если ни одно заполнение ряда не даёт число у края, кандидат ложный.

idea-NeededDigit =
    Если цифра входит в каждую комбинацию зоны или в каждый ряд фиолетовой линии, она где-то там стоит. В клетке, видящей все её места, её быть не может.

idea-CommonPeer =
    У цифры осталось два или три места в строке, столбце или блоке. В другой клетке, видящей их все, её быть не может. Здесь клетка видит ещё и клетки на расстоянии хода коня. В других вариантах она может видеть по диагонали или через зону.

idea-RuleOf45 =
    Сумма любой строки, столбца или блока равна 45. Сложите лежащие там зоны и вычтите из 45: остаток — сумма оставшихся клеток. Если же зоны выступают наружу, излишек сверх 45 — сумма клеток снаружи.

idea-SumCombinations =
    Для стрелки или отмеченной диагонали переберите способы составить сумму из кандидатов. Цифры могут повторяться, но не в клетках, видящих друг друга. Кандидат, которого нет ни в одном из способов, неверен.

idea-PartnerChain =
    Клетке между двумя точками нужен партнёр с каждой стороны. Если эти две клетки видят друг друга, партнёры должны быть разными. Кандидат, оставляющий обеим одну и ту же единственную цифру, неверен.

idea-NoPlaceLeft =
    Предположите, что в клетке стоит один из её кандидатов, и посмотрите, что это исключает рядом. Если какой-то цифре тогда не останется места в строке, столбце или блоке, кандидат неверен.

idea-ConfinedDigit =
    Если все места для цифры в строке, столбце или блоке лежат в одной зоне, эта цифра есть в зоне. Вычеркните комбинации без неё и посмотрите, какие кандидаты уйдут вместе с ними.

idea-LawOfLeftovers =
    В нескольких соседних строках и в таком же числе областей одни и те же цифры. Поэтому в клетках областей, выступающих за эти строки, стоят те же цифры, что в клетках строк, принадлежащих другим областям. Если цифры нет в одной группе, её нет и в другой.

idea-SplitCage =
    Правило 45 может дать сумму той части зоны, что лежит внутри нескольких строк, столбцов или блоков. Вычтите её из числа зоны и получите сумму другой части. У каждой части меньше комбинаций, чем у целой зоны.

idea-InniesAndOuties =
    Сумма двух строк равна 90, трёх — 135; то же со столбцами и блоками. Вычтите зоны, лежащие в них. У немногих клеток, которые остались внутри (внутренних) или выступают наружу (внешних), сумма известна, как у зоны.

idea-SandwichCases =
    Переберите все пары мест для 1 и 9 в линии и проверьте, могут ли клетки между ними дать сумму. Кандидат, не подходящий ни в одном из этих случаев, неверен.

idea-ExtraHouseSubset =
    Пары и тройки работают везде, где цифры не повторяются: на диагонали, в окне, в зоне или на линии. Две клетки с одними и теми же двумя кандидатами отнимают эти цифры у остальных.

idea-BlockedCombination =
    Предположите, что в зоне стоит одна из её комбинаций. Если это отнимет всех кандидатов у клетки, видящей всю зону, или все комбинации у соседней зоны, вычеркните эту комбинацию.

idea-InnieOutieDifference =
    Когда одни клетки остаются внутри группы строк, столбцов или блоков, а другие выступают наружу, правило 45 даёт разность их сумм. Тогда наименьшее и наибольшее значения одной стороны ограничивают другую.

## Printed sheets, books and worked solutions

sheet-title = Судоку
sheet-puzzle = Задача { $number }
sheet-solution = Решение { $number }
sheet-level-name =
    { $level ->
        [easy] легко
        [medium] средне
        [hard] трудно
        [expert] эксперт
        [master] мастер
        [extreme] экстрим
       *[beyond] экстрим+
    }
sheet-level = { $side }×{ $side }, { $level }
sheet-already-solved = { $side }×{ $side }, уже решена
sheet-unrated = { $side }×{ $side }, без уровня
sheet-rules-follow = Правила — после этой страницы.
sheet-rules-of = Правила задачи { $number }
sheet-scan = Совет по QR-коду
sheet-name = Имя
sheet-date = Дата
sheet-sentences = { $first } { $next }
sheet-list = { $first }, { $next }

book-count =
    { $count ->
        [one] { $count } задача
        [few] { $count } задачи
       *[other] { $count } задач
    }
book-contents = Содержание
book-puzzles = Задачи { $first }–{ $last }
book-answers = Ответы
book-section = { $kind }: { $level }
book-kind = { $name } { $side }×{ $side }
book-mix = { $first } + { $next }
book-assorted = Разные задачи
book-variant = { variant-name }
book-rule =
    { $boxes ->
        [no] Заполните сетку так, чтобы в каждой строке и каждом столбце цифры от 1 до { $side } стояли по одному разу.
       *[yes] Заполните сетку так, чтобы в каждой строке, каждом столбце и каждом обведённом блоке цифры от 1 до { $side } стояли по одному разу.
    }
book-rule-of-symbols =
    { $boxes ->
        [none] Заполните сетку так, чтобы в каждой строке и каждом столбце все её символы стояли по одному разу.
        [no] Заполните сетку так, чтобы в каждой строке, каждом столбце и каждой обведённой области все её символы стояли по одному разу.
       *[yes] Заполните сетку так, чтобы в каждой строке, каждом столбце и каждом обведённом блоке все её символы стояли по одному разу.
    }
book-symbols = Символы сетки { $side }×{ $side }: { $symbols }.

book-introduction = Введение
book-levels = { $first } — { $last }
book-example = Пример
book-example-solution = Его решение
book-example-key = Клетка обозначается строкой и столбцом: r2c3 лежит в строке 2 и столбце 3.
book-example-earlier = Тонкие цифры, которых нет в этих шагах, найдены раньше.
grey-rule-text-Whisper =
    { $values ->
        [usual] Соседи на волнистой линии различаются минимум на { $value }.
       *[other] Соседи на волнистой линии различаются минимум на её число, а если его нет — минимум на { $value }.
    }
grey-rule-text-dutch-whisper = Соседи на линии с белым пунктиром, голландском шёпоте, различаются хотя бы на 4.
grey-rule-text-Renban = На заштрихованной линии — набор идущих подряд цифр в любом порядке.
grey-rule-text-RegionSum = Границы блоков делят полую линию на части с одинаковой суммой.
grey-rule-text-EntropicLine = В любых трёх клетках подряд на линии с белыми точками стоят малая цифра (от 1 до { $third }), средняя и большая (от { $high } до { $side }).
grey-rule-text-ModularLine = В любых трёх клетках подряд на линии с белыми поперечинами цифры дают три разных остатка при делении на 3.
grey-rule-text-ParityLine = На тонкой линии с перекладинами нечётные и чётные цифры чередуются.
grey-rule-text-Zipper = На зубчатой линии с точкой посередине любые две клетки, равноудалённые от точки, дают одну и ту же сумму. Если точка в клетке, в ней стоит эта сумма.
grey-rule-text-Nabner = На всей линии с тёмной сердцевиной нет двух цифр, равных или различающихся на 1.
grey-rule-text-SameDifference = Все соседи на линии с тёмным пунктиром различаются на одно и то же число. У каждой линии оно своё.
grey-rule-text-RowIndexer = Цифра в клетке с чертами по бокам показывает, в какой строке её столбца стоит номер её собственной строки: 4 в r1c3 даёт 1 в r4c3.
grey-rule-text-ColumnIndexer = Цифра в клетке с чертами сверху и снизу показывает, в каком столбце её строки стоит номер её собственного столбца: 4 в r3c1 даёт 1 в r3c4.
worked-title = Решение по шагам
worked-key = Клетка обозначается строкой и столбцом: r2c3 лежит в строке 2 и столбце 3. Мелкие цифры — кандидаты, красные из них исключаются.
worked-step = Шаг { $number }. { $title }
worked-run = Шаги { $first }–{ $last }
worked-singles = Одиночки по порядку: { $placements }.
worked-easier-steps = Более простые шаги дают по порядку такие цифры: { $placements }.
worked-easier-eliminations = Более простые шаги исключают часть кандидатов.

## Solving steps

step-cell = r{ $row }c{ $column }
# Every house and every `rule-name` carries its own preposition ("в строке 4", "на термометре"),
# since one argument may be either. Sentences use them as adverbials, and never put a preposition
# before them. A rule that is no place follows a noun: "ограничение у белой точки".
step-rows =
    { $numbers-count ->
        [1] в строке { $numbers }
       *[other] в строках { $numbers }
    }
step-columns =
    { $numbers-count ->
        [1] в столбце { $numbers }
       *[other] в столбцах { $numbers }
    }
step-boxes =
    { $numbers-count ->
        [1] в блоке { $numbers }
       *[other] в блоках { $numbers }
    }
step-list-comma = { $items }, { $next }
step-list-and = { $items } и { $next }
step-list-or-comma = { $items }, { $next }
step-list-or = { $items } или { $next }
step-list-numbers = { $items } и { $next }
step-list-nor-comma = { $items }, ни { $next }
step-list-nor = { $items }, ни { $next }
step-contractions = { "" }

step-other-eliminations =
    { $others-count ->
        [0] { "" }
       *[other] ; { $others }
    }
step-elimination = в { $targets } не может быть { step-none-removed }
# Helper: what a negation covers.
step-none-removed =
    { $removed-count ->
        [1] { $removed }
       *[other] ни { $removed-negated }
    }
step-list-statements = { $items }; { $next }

step-title = { $technique }: { $digits }
step-nudge-digit = Посмотрите, куда ещё можно поставить { $digit }.
step-nudge-houses = Посмотрите, что ещё можно поставить { $houses }.

## Links

step-link-weak =
    { $from-count ->
        [1] Если в { $from } стоит { $from-digit }, то в { $to } не { $to-digit }.
       *[other] Если в одной из клеток { $from } стоит { $from-digit }, то в { $to } не { $to-digit }.
    }
step-link-strong =
    { $to-count ->
        [1] Если в { $from } не { $from-digit }, то в { $to } стоит { $to-digit }.
       *[other] Если в { $from } не { $from-digit }, то в одной из клеток { $to } стоит { $to-digit }.
    }
step-link-two-places =
    { $to-count ->
        [1] Если в { $from } не { $from-digit }, то в { $to } стоит { $to-digit }: другого места для этой цифры { $house } нет.
       *[other] Если в { $from } не { $from-digit }, то в одной из клеток { $to } стоит { $to-digit }: другого места для этой цифры { $house } нет.
    }
step-link-two-candidates = Если в { $from } не { $from-digit }, то в { $to } стоит { $to-digit }: других кандидатов там нет.
step-link-earlier-links = Если в { $from } не { $from-digit }, то в { $to } стоит { $to-digit }: остальное исключили предыдущие связи.

## Singles, locked candidates and subsets

step-last-cell =
    { $kind ->
        [row] В строке { $number } есть все цифры, кроме { $digit }, поэтому в { $cell } стоит { $digit }.
        [column] В столбце { $number } есть все цифры, кроме { $digit }, поэтому в { $cell } стоит { $digit }.
       *[box] В блоке { $number } есть все цифры, кроме { $digit }, поэтому в { $cell } стоит { $digit }.
    }
step-hidden-single = Цифра { $digit } { $house } исключена из всех клеток, кроме одной, поэтому в { $cell } стоит { $digit }.
step-naked-single = Из { $cell } исключены все цифры, кроме { $digit }, поэтому в { $cell } стоит { $digit }.
step-locked-candidates = Цифра { $digit } { $first-house } возможна только в { $places }. Второй цифры { $digit } { $second-house } не будет, поэтому { step-elimination }.
step-naked-subset = Клетки { $cells } { $house } могут содержать только { $digits }. В том или ином порядке они забирают эти цифры, поэтому { step-elimination }{ step-other-eliminations }.
step-hidden-subset = Цифры { $digits } { $house } возможны только в { $cells }. Другим цифрам там места не остаётся, поэтому { step-elimination }{ step-other-eliminations }.

## Patterns of one digit

step-fish = Цифра { $digit } { $bases } возможна только { $covers }. Значит, других цифр { $digit } { $covers } не будет, и { step-elimination }.
step-finned-fish = Либо { $digit } стоит в плавнике ({ $any-fin }), либо все цифры { $digit } { $bases } лежат { $covers } и других там нет. В обоих случаях цифра уходит из клеток { $covers }, видящих { $fins }, поэтому { step-elimination }.
step-turbot-fish = У цифры { $digit } два места { $first-house } и два { $second-house }. Она не может стоять сразу в { $joined }, значит, стоит в { $ends }. Это исключает её из клеток, видящих оба этих места, поэтому { step-elimination }.
step-empty-rectangle = Цифра { $digit } { $line } стоит либо в { $far }, либо в { $near }. Если в { $near }, то { $box } цифра { $digit } вытесняется в { $places }, поэтому { step-elimination }.
step-colour-wrap = Судя по домам, где у цифры { $digit } два места, она стоит либо в { $first }, либо в { $second }. Две клетки первого набора лежат в одном доме, поэтому { step-elimination }.
step-colour-trap = Судя по домам, где у цифры { $digit } два места, она стоит либо в { $first }, либо в { $second }. В любом случае она уходит из клеток, видящих оба набора, поэтому { step-elimination }.
step-multi-colour-wrap = Судя по домам, где у цифры { $digit } два места, она стоит либо в { $first }, либо в { $first-opposite }, а также либо в { $second }, либо в { $second-opposite }. Первый набор видит оба последних, поэтому { step-elimination }.
step-multi-colour-trap = Судя по домам, где у цифры { $digit } два места, она стоит либо в { $first }, либо в { $first-opposite }, а также либо в { $second }, либо в { $second-opposite }. Первый и третий наборы видят друг друга, значит, верен второй или четвёртый. Цифра уходит из клеток, видящих их оба, поэтому { step-elimination }.

## Wings and remote pairs

step-xy-wing = В { $pivot } стоит { $pivot-digits }. Если { $x }, то в { $first } стоит { $z }; если { $y }, то в { $second } стоит { $z }. В одной из этих клеток всегда { $z }, что исключает эту цифру из клеток, видящих их все, поэтому { step-elimination }.
step-w-wing = В каждой из клеток { $ends } стоит { $digits }. Будь в обеих { $x }, для { $x } не осталось бы места { $house }. Значит, в одной из них { $removed }, что исключает эту цифру из клеток, видящих обе, поэтому { step-elimination }.
step-remote-pair = Цифры { $digits } чередуются вдоль цепочки: одна стоит в { $first }, другая — в { $second }. В клетке, видящей оба набора, нет ни той, ни другой, поэтому { step-elimination }{ step-other-eliminations }.

## Uniqueness

step-rectangle-extras = Будь в { $corners } только { $pair }, их можно было бы поменять местами и получить второе решение. Значит, в { $roof } стоит { $extras }, поэтому { step-elimination }.
step-rectangle-subset = Будь в { $corners } только { $pair }, их можно было бы поменять местами и получить второе решение. Значит, в { $roof } стоит { $extras }, и вместе с { $subset } это забирает { $subset-digits }, поэтому { step-elimination }{ step-other-eliminations }.
step-rectangle-confined = Будь в { $corners } только { $pair }, их можно было бы поменять местами и получить второе решение. Цифра { $confined } { $houses } возможна только в этих клетках. Если в { $example } стоит { $removed }, те две цифры займут все четыре клетки, поэтому { step-elimination }.
step-avoidable-rectangle = Среди клеток { $corners } нет исходных. Будь в них только { $pair }, эти цифры можно было бы поменять местами и получить второе решение. Значит, в { $roof } стоит { $extras }, поэтому { step-elimination }.
step-bug = Без кандидата { $digit } в { $cell } у каждой пустой клетки было бы два кандидата, а у каждой цифры — два места в каждом доме. У такой сетки не бывает единственного решения, поэтому в { $cell } стоит { $digit }.

## Chains

step-chain =
    { $from-count ->
        [1]
            { $to-count ->
                [1] Если в { $from } не { $from-digit }, то по цепочке в { $to } стоит { $to-digit }. Либо в { $from } стоит { $from-digit }, либо в { $to } — { $to-digit }. Оба случая исключают одно и то же, поэтому { step-elimination }{ step-other-eliminations }.
               *[other] Если в { $from } не { $from-digit }, то по цепочке в одной из клеток { $to } стоит { $to-digit }. Либо в { $from } стоит { $from-digit }, либо в одной из клеток { $to } — { $to-digit }. Оба случая исключают одно и то же, поэтому { step-elimination }{ step-other-eliminations }.
            }
       *[other]
            { $to-count ->
                [1] Если в { $from } не { $from-digit }, то по цепочке в { $to } стоит { $to-digit }. Либо в одной из клеток { $from } стоит { $from-digit }, либо в { $to } — { $to-digit }. Оба случая исключают одно и то же, поэтому { step-elimination }{ step-other-eliminations }.
               *[other] Если в { $from } не { $from-digit }, то по цепочке в одной из клеток { $to } стоит { $to-digit }. Либо в одной из клеток { $from } стоит { $from-digit }, либо в одной из клеток { $to } — { $to-digit }. Оба случая исключают одно и то же, поэтому { step-elimination }{ step-other-eliminations }.
            }
    }
step-chain-to-own-cell = Если в { $cell } не { $digit }, то по цепочке в { $cell } всё-таки { $digit }, поэтому в { $cell } стоит { $digit }.
step-chain-to-own-group = Если в { $group } не { $digit }, то по цепочке в одной из клеток { $group } всё-таки { $digit }, поэтому { step-elimination }.
step-candidate = { $digit } в { $cell }
step-medusa-wrap = Связи делят кандидатов на два цвета, и один из них верен целиком: либо { $first }, либо { $second }. Два кандидата первого цвета исключают друг друга, поэтому { step-elimination }{ step-other-eliminations }.
step-medusa-trap = Связи делят кандидатов на два цвета, и один из них верен целиком: либо { $first }, либо { $second }. Некоторые кандидаты отпадают в любом случае, поэтому { step-elimination }{ step-other-eliminations }.
step-loop = Цепочка из { $from } возвращается к своему началу. В таком цикле у каждой слабой связи верен один конец, поэтому { step-elimination }{ step-other-eliminations }.

## Almost locked sets

step-sue-de-coq = Клетки { $crossing } лежат и { $line }, и { $box }. Вместе с { $line-cells } они забирают { $line-digits } в линии, а вместе с { $box-cells } — { $box-digits } { $kind ->
        [region] в области
       *[box] в блоке
    }, ведь лишних кандидатов нет. Поэтому { step-elimination }{ step-other-eliminations }.
step-als-xz = В наборе A ({ $a-cells } с цифрами { $a-digits }) и наборе B ({ $b-cells } с цифрами { $b-digits }) по одной лишней цифре. Цифра { $restricted } не может быть в обоих. Набору без неё нужны все прочие его цифры, включая { $needed }, поэтому { step-elimination }{ step-other-eliminations }.
step-als-xz-doubly-linked = В наборе A ({ $a-cells } с цифрами { $a-digits }) и наборе B ({ $b-cells } с цифрами { $b-digits }) по одной лишней цифре. Ни одна из цифр { $restricted } не может быть в обоих. Каждый набор теряет одну из них, и ему нужны все прочие его цифры, поэтому { step-elimination }{ step-other-eliminations }.
step-als-xy-wing = В наборе A ({ $a-cells } с цифрами { $a-digits }), наборе B ({ $b-cells } с цифрами { $b-digits }) и наборе C ({ $c-cells } с цифрами { $c-digits }) по одной лишней цифре. В C есть либо { $x }, и тогда эту цифру теряет A, либо { $y }, и тогда её теряет B. Потерявшему набору нужны все прочие его цифры, включая { $needed }, поэтому { step-elimination }{ step-other-eliminations }.
step-als-chain-first = В каждом наборе здесь одна лишняя цифра. Если набор { $cells } с цифрами { $digits } теряет { $needed }, ему нужны все прочие его цифры.
step-als-chain-next = Тогда набор { $cells } с цифрами { $digits } теряет { $lost }, и ему нужны остальные.
step-als-chain = { $sets } Цифра стоит либо в первом наборе, либо в последнем, поэтому { step-elimination }{ step-other-eliminations }.

## Forcing chains

step-cell-forcing-places = В { $case-cells } может стоять только { $case-digits }. Цепочки разбирают каждый случай и приводят к одному итогу, поэтому в { $cell } стоит { $digit }.
step-cell-forcing-removes = В { $case-cells } может стоять только { $case-digits }. Цепочки разбирают каждый случай и приводят к одному итогу, поэтому { step-elimination }.
step-house-forcing-places = Цифра { $case-digits } { $house } стоит в { $case-cells }. Цепочки разбирают каждый случай и приводят к одному итогу, поэтому в { $cell } стоит { $digit }.
step-house-forcing-removes = Цифра { $case-digits } { $house } стоит в { $case-cells }. Цепочки разбирают каждый случай и приводят к одному итогу, поэтому { step-elimination }.
step-contradiction-places = Допустим, в { $cell } не { $digit }. Тогда по цепочкам выходит, что в { $clash-cell } одновременно стоит и не стоит { $clash-digit }. Это невозможно, поэтому в { $cell } стоит { $digit }.
step-contradiction-removes = Допустим, в { $targets } стоит { $removed }. Тогда по цепочкам выходит, что в { $clash-cell } одновременно стоит и не стоит { $clash-digit }. Это невозможно, поэтому { step-elimination }.
step-trial-and-error = Ни один из известных Sparkdoku приёмов здесь не подходит. Перебор показывает, что к решению ведёт только { $digit } в { $cell }, поэтому в { $cell } стоит { $digit }.

## Names of techniques

technique-LastCell = Последняя клетка
technique-HiddenSingle = Скрытая одиночка
technique-NakedSingle = Голая одиночка
technique-Pointing = Указывающие цифры
technique-Claiming = Сокращение блок-линия
technique-NakedPair = Голая пара
technique-HiddenPair = Скрытая пара
technique-NakedTriple = Голая тройка
technique-HiddenTriple = Скрытая тройка
technique-NakedQuad = Голая четвёрка
technique-HiddenQuad = Скрытая четвёрка
technique-XWing = X-Wing
technique-RemotePair = Удалённая пара
technique-Skyscraper = Небоскрёб
technique-TwoStringKite = Воздушный змей
technique-TurbotFish = Turbot Fish
technique-XyWing = XY-Wing
technique-XyzWing = XYZ-Wing
technique-Swordfish = Рыба-меч
technique-WWing = W-Wing
technique-UniqueRectangle1 = Уникальный прямоугольник 1
technique-UniqueRectangle2 = Уникальный прямоугольник 2
technique-UniqueRectangle4 = Уникальный прямоугольник 4
technique-UniqueRectangle3 = Уникальный прямоугольник 3
technique-UniqueRectangle5 = Уникальный прямоугольник 5
technique-UniqueRectangle6 = Уникальный прямоугольник 6
technique-HiddenRectangle = Скрытый прямоугольник
technique-BugPlusOne = BUG+1
technique-FinnedXWing = X-Wing с плавником
technique-SashimiXWing = X-Wing сашими
technique-EmptyRectangle = Пустой прямоугольник
technique-Jellyfish = Медуза
technique-FinnedSwordfish = Рыба-меч с плавником
technique-SashimiSwordfish = Рыба-меч сашими
technique-WxyzWing = WXYZ-Wing
technique-FinnedJellyfish = Медуза с плавником
technique-SashimiJellyfish = Медуза сашими
technique-SimpleColouring = Простая раскраска
technique-XChain = X-цепочка
technique-XyChain = XY-цепочка
technique-InferenceChain = Цепочка выводов
technique-InferenceLoop = Цикл выводов
technique-SueDeCoq = Sue de Coq
technique-AlsXz = ALS-XZ
technique-GroupedChain = Цепочка с группами
technique-GroupedLoop = Цикл с группами
technique-AlsXyWing = ALS-XY-Wing
technique-CellForcing = Форсирование по клетке
technique-HouseForcing = Форсирование по дому
technique-DynamicContradiction = Динамическое противоречие
technique-DynamicCellForcing = Дин. форсирование по клетке
technique-DynamicHouseForcing = Дин. форсирование по дому
technique-TrialAndError = Перебор
technique-AvoidableRectangle = Избегаемый прямоугольник
technique-MultiColouring = Мультираскраска
technique-Medusa = 3D-медуза
technique-AlsChain = ALS-цепочка

## Hints for beginners

step-hint-box =
    { $position ->
        [top-left] в левом верхнем блоке
        [top-middle] в среднем верхнем блоке
        [top-right] в правом верхнем блоке
        [middle-left] в левом среднем блоке
        [middle-right] в правом среднем блоке
        [bottom-left] в левом нижнем блоке
        [bottom-middle] в среднем нижнем блоке
        [bottom-right] в правом нижнем блоке
       *[centre] в центральном блоке
    }
step-hint-box-by-cells = в блоке от { $first } до { $last }

step-hint-nudge-last-cell = Найдите последнюю пустую клетку { $house }.
step-hint-nudge-hidden-single = Найдите цифру, для которой { $house } осталось одно место.
step-hint-nudge-naked-single = Найдите { $house } клетку, куда подходит только одна цифра.
step-hint-nudge-pointing = Найдите цифру, все места для которой { $house } лежат в одной строке или одном столбце.
step-hint-nudge-claiming =
    { $box ->
        [region] Найдите цифру, все места для которой { $house } лежат в одной области.
       *[box] Найдите цифру, все места для которой { $house } лежат в одном блоке.
    }
step-hint-nudge-naked-subset =
    { $count ->
        [2] Найдите { $house } две клетки, куда подходят только одни и те же две цифры.
        [3] Найдите { $house } три клетки, у которых всего три возможные цифры на всех.
       *[4] Найдите { $house } четыре клетки, у которых всего четыре возможные цифры на всех.
    }
step-hint-nudge-hidden-subset =
    { $count ->
        [2] Найдите две цифры, которые { $house } подходят только в одни и те же две клетки.
        [3] Найдите три цифры, у которых { $house } всего три места на всех.
       *[4] Найдите четыре цифры, у которых { $house } всего четыре места на всех.
    }

step-hint-reason = { $sentences }
step-hint-sentences = { $items } { $next }
step-list-paragraphs =
    { $items }
    { $next }

step-hint-last-cell = Осталась одна пустая клетка { $house } — { $cell }. Не хватает только цифры { $digit }, поэтому в { $cell } стоит { $digit }.

step-hint-digit-plural =
    { $digit ->
        [A] Цифры A
        [I] Цифры I
       *[other] Цифры { $digit }
    }
step-hint-must-go =
    { $digits-count ->
        [1]
            { $digits ->
                [A] Где-то { $house } должна стоять цифра A.
                [I] Где-то { $house } должна стоять цифра I.
               *[other] Где-то { $house } должна стоять цифра { $digits }.
            }
       *[other] Где-то { $house } должны стоять цифры { $digits }.
    }
step-hint-hidden-single =
    { $blockers-count ->
        [1] Цифра { $digit } в { $blockers } закрывает там все пустые клетки, кроме { $cell }, поэтому в { $cell } стоит { $digit }.
       *[other] { step-hint-digit-plural } в { $blockers } закрывают там все пустые клетки, кроме { $cell }, поэтому в { $cell } стоит { $digit }.
    }
step-hint-digit-blocked =
    { $blockers-count ->
        [0]
            { $cells-count ->
                [1] Там пуста только клетка { $cells }.
               *[other] Там пусты только клетки { $cells }.
            }
        [1] Цифра { $digit } в { $blockers } закрывает там все пустые клетки, кроме { $cells }.
       *[other] { step-hint-digit-plural } в { $blockers } закрывают там все пустые клетки, кроме { $cells }.
    }
step-hint-only-cell-left = Значит, в { $cell } стоит { $digit }.
step-hint-locked =
    { $cells-count ->
        [1] Значит, в { $cells } стоит { $removed }. Цифра { $removed } { $house } может быть только одна, поэтому { step-elimination }.
        [2] Значит, { $removed } стоит в { $cells }. Обе клетки лежат { $house }, где может быть лишь одна цифра { $removed }, поэтому { step-elimination }.
       *[other] Значит, { $removed } стоит в { $cells }. Все они лежат { $house }, где может быть лишь одна цифра { $removed }, поэтому { step-elimination }.
    }

step-hint-digits-around =
    { $houses ->
        [row] В { $cell } нельзя повторять цифры из своей строки, где есть { $row }.
        [column] В { $cell } нельзя повторять цифры из своего столбца, где есть { $column }.
        [box] В { $cell } нельзя повторять цифры из своего блока, где есть { $box }.
        [row-column] В { $cell } нельзя повторять цифры из своей строки или столбца. В строке есть { $row }. В столбце есть { $column }.
        [row-box] В { $cell } нельзя повторять цифры из своей строки или блока. В строке есть { $row }. В блоке есть { $box }.
        [column-box] В { $cell } нельзя повторять цифры из своего столбца или блока. В столбце есть { $column }. В блоке есть { $box }.
       *[all] В { $cell } нельзя повторять цифры из своей строки, столбца или блока. В строке есть { $row }. В столбце есть { $column }. В блоке есть { $box }.
    }
step-hint-only-digit-left = Остаётся только { $digit }, поэтому в { $cell } стоит { $digit }.

step-hint-earlier =
    { $source ->
        [above] Как показано выше, в { $targets } не может быть { step-none-removed }.
        [notes] Как видно из ваших заметок, в { $targets } не может быть { step-none-removed }.
       *[earlier] В { $targets } не может быть { step-none-removed }: это исключено раньше.
    }
step-hint-when =
    { $source ->
        [above] выше
        [notes] в ваших заметках
       *[earlier] раньше
    }
step-hint-cause-locked = Цифра { $removed } { $house } может стоять только { $second-house }. Второй цифры { $removed } { $second-house } не будет, поэтому { step-elimination }.
step-hint-cause-naked-subset = В { $cells } может быть только { $digits }, так что больше нигде { $house } эти цифры стоять не могут: { step-elimination }.
step-hint-cause-hidden-subset = Цифры { $digits } { $house } подходят только в { $cells } и занимают их, поэтому { step-elimination }.

step-hint-cells-limited =
    { $earlier-count ->
        [0] В { $cells } может быть только { $digits }: все другие цифры уже есть в строке, столбце или блоке каждой из них.
       *[other] В { $cells } может быть только { $digits }: другие цифры есть в строке, столбце или блоке клетки либо исключены { step-hint-when }.
    }
step-hint-naked-subset =
    { $digits-count ->
        [2] Каждой достанется по одной, и больше нигде { $house } эти цифры стоять не могут. В { $targets } не может быть { step-none-removed }.
        [3] Трём клеткам нужны все три цифры, и больше нигде { $house } они стоять не могут. В { $targets } не может быть { step-none-removed }.
       *[4] Четырём клеткам нужны все четыре цифры, и больше нигде { $house } они стоять не могут. В { $targets } не может быть { step-none-removed }.
    }
step-hint-digits-blocked =
    { $earlier-count ->
        [0]
            { $blockers-count ->
                [0] Там пусты только клетки { $cells }.
               *[other] Такие же цифры в { $blockers } закрывают им там все пустые клетки, кроме { $cells }.
            }
       *[other]
            { $blockers-count ->
                [0] Из { $earlier } они исключены { step-hint-when }, так что остаются { $cells }.
               *[other] Такие же цифры уже есть в { $blockers }, а для { $earlier } часть вариантов исключена { step-hint-when }, так что остаются только { $cells }.
            }
    }
step-hint-digits-blocked-by-many =
    { $earlier-count ->
        [0] Они подходят только в { $cells }: у остальных пустых клеток там все они уже есть в строке, столбце или блоке.
       *[other] Они подходят только в { $cells }: у остальных пустых клеток там они есть в строке, столбце или блоке либо исключены { step-hint-when }.
    }
step-hint-hidden-subset =
    { $digits-count ->
        [2] Две цифры занимают эти две клетки, поэтому { step-elimination }.
        [3] Три цифры занимают эти три клетки, поэтому { step-elimination }.
       *[4] Четыре цифры занимают эти четыре клетки, поэтому { step-elimination }.
    }

step-hint-next-last-cell = Затем заполните последнюю пустую клетку { $house }.
step-hint-next-digit = Затем найдите место для цифры { $digit } { $house }.
step-hint-next-cell = Затем посмотрите, какая цифра осталась для { $cell }.
step-hint-next-house = Затем посмотрите, что ещё можно поставить { $house }.

step-hint-variant-must-go = Где-то { $house } должна стоять цифра { $digit }.
step-hint-variant-house =
    { $box ->
        [none] Судя по строкам и столбцам, { step-elimination }.
        [region] Судя по строкам, столбцам и областям, { step-elimination }.
       *[box] Судя по строкам, столбцам и блокам, { step-elimination }.
    }
step-hint-variant-peer = В { $peer } стоит { $removed }, и действует ограничение { $rule }, поэтому { step-elimination }.
step-hint-variant-sign = Из-за ограничения { $rule } там не может быть { step-none-removed }.
step-hint-variant-left = Больше ничего не остаётся, поэтому в { $cell } стоит { $digit }.
step-list-times = { $items }×{ $next }
step-turns =
    { $line ->
        [parity] Нечётные и чётные цифры { $rule } чередуются.
       *[other] Группы { $groups } { $rule } чередуются, и в каждой третьей клетке группа повторяется.
    }
step-group =
    { $name ->
        [low] к малым
        [middle] к средним
        [high] к большим
        [odd] к нечётным
        [even] к чётным
       *[other] к группе { $digits }
    }
step-turns-known = { $turns } В { $source } стоит { $digits }. Эта цифра относится { $group }, поэтому { step-conclusion }.
step-turns-missing = { $turns } Цифра в { $source } не может относиться { $group }, поэтому { step-conclusion }.
step-turns-needed = { $turns } Цифра в { $source } не может относиться { $group }. Для этой группы остаётся только { $targets }, поэтому { step-conclusion }.
step-tie-order =
    { $relation ->
        [at-least] Из-за ограничения { $rule } в { $partners } не может быть цифры меньше, чем в { $source }.
       *[at-most] Из-за ограничения { $rule } в { $partners } не может быть цифры больше, чем в { $source }.
    }
step-tie-index = Из-за ограничения { $rule } в { $pointer } стоит { $place } тогда и только тогда, когда в { $target } стоит { $sought }.
step-index-points = По правилу { $rule } цифра { $known } в { $source } означает, что { $digit } стоит на месте { $known }, поэтому в { $cell } стоит { $digit }.
step-index-found = По правилу { $rule } клетка { $cell } указывает место цифры { $known }. Та стоит в { $source }, на месте { $digit }, поэтому в { $cell } стоит { $digit }.
step-nabner-sets =
    { $ways-count ->
        [0] Никакие две цифры { $rule } не равны и не различаются на 1. Кандидат остаётся, только если другие клетки могут дополнить его до такого набора, поэтому { step-conclusion }.
       *[other] Никакие две цифры { $rule } не равны и не различаются на 1. Подходит только { $ways }, поэтому { step-conclusion }.
    }
step-same-difference =
    { $source-count ->
        [0] У всех соседей { $rule } одна разность, и это может быть только { $gaps }. Кандидат остаётся, только если такими шагами от него можно дойти до обоих концов, поэтому { step-conclusion }.
       *[other] Цифры в { $source } { $rule } различаются на { $gaps }, как и все остальные соседи. Кандидат остаётся, только если такими шагами от него можно дойти до обоих концов, поэтому { step-conclusion }.
    }
step-ten-runs =
    { $ways-count ->
        [0] Цифры { $rule } делятся на отрезки с суммой { $total }. Если в { $targets } стоит { $removed }, отрезок нельзя дополнить так, чтобы поделилось и остальное, поэтому { step-conclusion }.
       *[other] Цифры { $rule } делятся на отрезки с суммой { $total }. По порядку линии отрезок через { $targets } может быть только { $ways }, поэтому { step-conclusion }.
    }
step-lockout-range =
    { $by ->
        [diamonds] Цифры в ромбах { $rule } различаются хотя бы на { $gap }. Что бы ни стояло в { $source }, их диапазон включает { $digits }, поэтому { step-conclusion }.
       *[room] Цифры в ромбах { $rule } различаются хотя бы на { $gap }. Любой диапазон из { $source }, оставляющий линии достаточно цифр, включает { $digits }, поэтому { step-conclusion }.
    }
step-lockout-diamond = Цифры { $rule } лежат вне диапазона ромбов. Если в { $targets } стоит { $removed }, в { $source } нет кандидата, который отличается хотя бы на { $gap } и оставляет линии достаточно цифр, поэтому { step-conclusion }.
step-x-sum-length =
    { $bound ->
        [most] Клетка { $first } { $rule } задаёт и число слагаемых. Если в ней { $removed }, сумма не больше { $total }, поэтому { step-conclusion }.
       *[least] Клетка { $first } { $rule } задаёт и число слагаемых. Если в ней { $removed }, сумма не меньше { $total }, поэтому { step-conclusion }.
    }
step-x-sum-sets = Клетка { $first } { $rule } задаёт и число слагаемых. Начиная с неё, сумма может быть только { $ways }, а остальные цифры идут дальше, поэтому { step-conclusion }.
step-x-sum-cases = Клетка { $first } { $rule } задаёт и число слагаемых. { step-by-example }
step-tried-x-sum = Если бы в { $tried-cell } стояла цифра { $tried }, из кандидатов других клеток эту сумму было бы не набрать
step-skyscraper-one = Клетка { $first } { $rule } должна заслонять все остальные. Так может только { $most }, поэтому { step-conclusion }.
step-skyscraper-height = Число видимых цифр { $rule } — { $seen }. Чтобы хватило более крупных, в { $first } стоит не больше { $most }, и с каждой клеткой этот предел растёт на 1, поэтому { step-conclusion }.
step-skyscraper-view = Число видимых цифр { $rule } должно быть { $seen }. Если в { $targets } стоит { $removed }, с кандидатами других клеток получится только { $counts }, поэтому { step-conclusion }.
step-product-demand =
    { $placed-count ->
        [0]
            { $count ->
                [1] Единственная цифра { $rule } равна { $rest }.
               *[other] Произведение { $count } цифр { $rule } равно { $rest }.
            }
       *[other]
            { $count ->
                [1] После деления на { $placed } для последней клетки { $rule } остаётся { $rest }.
               *[other] После деления на { $placed } для остальных { $count } клеток { $rule } остаётся произведение { $rest }.
            }
    }
step-product-last = { $demand } Других пустых клеток нет, поэтому в { $cell } стоит { $digit }.
step-product-factors = { $demand } Это число не делится на { $digits }, поэтому { step-conclusion }.
step-product-ways = { $demand } Это может быть только { $ways }, поэтому { step-conclusion }.
step-product-tried =
    { $ways-count ->
        [0] { $demand } { step-by-example }
       *[other] { $demand } Это может быть только { $ways }. { step-by-example }
    }
step-tried-product =
    { $divides ->
        [no] Если бы в { $tried-cell } стояла цифра { $tried }, для { $cells } не осталось бы целого числа
       *[yes] Если бы в { $tried-cell } стояла цифра { $tried }, для { $cells } осталось бы { $rest }, а из возможных там цифр столько не получить
    }
technique-Indexing = Указатели
technique-GroupsInTurn = Чередование групп
technique-Factors = Делители
technique-SkyscraperHeight = Высота небоскрёбов
technique-XSumLength = Длина X-суммы
technique-GroupCandidates = Кандидаты группы
technique-ProductCombinations = Комбинации произведения
technique-NabnerSets = Наборы набнера
technique-SameDifference = Равные разности
technique-TenRuns = Отрезки десяток
technique-LockoutRange = Диапазон ромбов
technique-XSumCombinations = Комбинации X-суммы
technique-SkyscraperView = Видимость небоскрёбов
technique-XSumCases = Варианты X-суммы
technique-SkyscraperCases = Варианты небоскрёбов

## The rules of variants

rule-name-Jigsaw = в областях
rule-text-Jigsaw = Вместо обычных блоков — обведённые области, и в любой из них каждая цифра стоит по разу.
rule-name-NoBoxes = в строках и столбцах
rule-text-NoBoxes = Блоков нет.

rule-name-RisingDiagonal = на восходящей диагонали
rule-text-RisingDiagonal = На диагонали из левого нижнего угла в правый верхний каждая цифра стоит по разу.

rule-name-FallingDiagonal = на нисходящей диагонали
rule-text-FallingDiagonal = На диагонали из левого верхнего угла в правый нижний каждая цифра стоит по разу.

rule-text-both-diagonals = На каждой из двух главных диагоналей каждая цифра стоит по разу.

rule-name-Windoku =
    { $row ->
        [1] в скрытом окне с началом в { $first }
       *[other]
            { $column ->
                [1] в скрытом окне с началом в { $first }
               *[other] в окне с клеткой { $first }
            }
    }
rule-text-Windoku = В каждом закрашенном окне каждая цифра стоит по разу.

rule-name-DisjointGroups = в разнесённой группе с клеткой { $first }
rule-text-DisjointGroups = В клетках, стоящих на одном и том же месте в своих блоках, цифры разные.

rule-name-ExtraRegion = в закрашенной области с клеткой { $first }
rule-text-ExtraRegion = В закрашенной области цифры не повторяются.

rule-name-AntiKnight = по правилу антиконя
rule-text-AntiKnight = В клетках, связанных ходом шахматного коня, цифры разные.

rule-name-AntiKing = по правилу антикороля
rule-text-AntiKing = В клетках, которые касаются углами, цифры разные.

rule-name-NonConsecutive = по правилу «не подряд»
rule-text-NonConsecutive =
    { $dots ->
        [0] Цифры в клетках с общей стороной не могут различаться на 1.
       *[other] Цифры в клетках с общей стороной, на которой нет точки, не могут различаться на 1.
    }

rule-name-Cage =
    { $value ->
        [0] в зоне с клеткой { $first }
       *[other] в зоне с суммой { $value } ({ $first })
    }
rule-text-Cage =
    { $bare ->
        [0] Цифры в зоне дают в сумме её число и не повторяются.
       *[other] Цифры в зоне не повторяются и дают в сумме её число, если оно указано.
    }

rule-name-Clone = в клоне с клеткой { $first }
rule-text-Clone = В закрашенных участках с одинаковым номером одни и те же цифры стоят на одних и тех же местах.

rule-name-Odd = в сером круге { $first }
rule-text-Odd = В сером круге цифра нечётная.

rule-name-Even = в сером квадрате { $first }
rule-text-Even = В сером квадрате цифра чётная.

rule-name-Minimum = у минимума в { $first }
rule-text-Minimum = Цифра в клетке со стрелками внутрь меньше, чем в соседних клетках без такого знака.

rule-name-Maximum = у максимума в { $first }
rule-text-Maximum = Цифра в клетке со стрелками наружу больше, чем в соседних клетках без такого знака.

rule-name-Thermometer = на термометре от { $first } до { $last }
rule-text-Thermometer = Цифры растут вдоль термометра, начиная с колбы.

rule-name-Whisper = на линии шёпота от { $first } до { $last }
rule-text-Whisper =
    { $values ->
        [usual] Соседи на зелёной линии различаются минимум на { $value }.
       *[other] Соседи на зелёной линии различаются минимум на её число, а если его нет — минимум на { $value }.
    }

rule-name-Renban = на линии ренбан от { $first } до { $last }
rule-text-Renban = На фиолетовой линии — набор идущих подряд цифр в любом порядке.

rule-name-Palindrome = на палиндроме от { $first } до { $last }
rule-text-Palindrome = Серая пунктирная линия читается одинаково с обоих концов.

rule-name-RegionSum = на линии равных сумм от { $first } до { $last }
rule-text-RegionSum = Границы блоков делят синюю линию на части с одинаковой суммой.

rule-name-Between = на линии между кружками { $first } и { $last }
rule-text-Between = Цифры на линии между двумя кружками по величине лежат между цифрами в этих кружках.

rule-name-Arrow = на стрелке от { $first } до { $last }
rule-text-Arrow =
    { $values ->
        [usual] Цифры на стрелке дают в сумме цифру в её кружке и могут повторяться.
       *[other] Цифры на стрелке дают в сумме число в её кружке или овале и могут повторяться. Число в овале читается слева направо или сверху вниз.
    }

rule-name-WhiteDot = у белой точки
rule-text-WhiteDot =
    { $values ->
        [usual] Цифры с белой точкой между ними различаются на 1.
       *[other] Цифры с белой точкой между ними различаются на её число, а если его нет — на 1.
    }

rule-name-BlackDot = у чёрной точки
rule-text-BlackDot =
    { $values ->
        [usual] Из двух цифр с чёрной точкой между ними одна вдвое больше другой.
       *[other] Отношение цифр с чёрной точкой между ними равно её числу, а если его нет — 2.
    }

rule-name-NegativeRatio = на границе без точки
rule-text-NegativeRatio = Если между соседними цифрами нет точки, их отношение не может быть таким, как у чёрной точки (это 2, если на ней нет другого числа).
rule-text-no-double = Если между соседними цифрами нет точки, ни одна из них не больше другой вдвое.

rule-name-Xv =
    { $value ->
        [5] у знака V
       *[other] у знака X
    }
rule-text-Xv = Цифры со знаком X между ними дают в сумме 10, а со знаком V — 5.

rule-text-unmarked-pairs = Отмечены не все такие пары.

rule-name-NegativeXv = на границе без X и V
rule-text-NegativeXv = Соседи без знака X или V между ними не дают в сумме ни 10, ни 5.

rule-name-Quadruple = у кружка на стыке { $first } и { $last }
rule-text-Quadruple = Цифры из белого кружка стоят в четырёх клетках вокруг него, причём каждая — не меньше раз, чем указана в кружке.

rule-name-LittleKiller = на диагонали с суммой { $value } от { $first } до { $last }
rule-text-LittleKiller = Число со стрелкой — сумма диагонали, на которую она указывает. Цифры на ней могут повторяться.

rule-name-Sandwich =
    { $line ->
        [row] в строке { $row } с суммой сэндвича { $value }
       *[column] в столбце { $column } с суммой сэндвича { $value }
    }
rule-text-Sandwich = Число рядом со строкой или столбцом — сумма цифр, стоящих там между 1 и { $side }.
rule-name-SlowThermometer = на медленном термометре от { $first } до { $last }
rule-text-SlowThermometer = На медленном термометре, у которого полая колба, цифры от колбы растут или остаются прежними.
rule-text-dutch-whisper = Соседи на оранжевой линии, голландском шёпоте, различаются хотя бы на 4.
rule-name-EntropicLine = на энтропийной линии от { $first } до { $last }
rule-text-EntropicLine = В любых трёх клетках подряд на персиковой линии стоят малая цифра (от 1 до { $third }), средняя и большая (от { $high } до { $side }).
rule-name-ModularLine = на модульной линии от { $first } до { $last }
rule-text-ModularLine = В любых трёх клетках подряд на бирюзовой линии цифры дают три разных остатка при делении на 3.
rule-name-ParityLine = на линии чётности от { $first } до { $last }
rule-text-ParityLine = На красной линии нечётные и чётные цифры чередуются.
rule-name-Zipper = на линии-молнии от { $first } до { $last }
rule-text-Zipper = На сиреневой линии с точкой посередине любые две клетки, равноудалённые от точки, дают одну и ту же сумму. Если точка в клетке, в ней стоит эта сумма.
rule-name-Nabner = на линии набнер от { $first } до { $last }
rule-text-Nabner = На всей жёлтой линии нет двух цифр, равных или различающихся на 1.
rule-name-SameDifference = на линии равных разностей от { $first } до { $last }
rule-text-SameDifference = Все соседи на розовой линии различаются на одно и то же число. У каждой линии оно своё.
rule-name-TenLine = на линии десяток от { $first } до { $last }
rule-text-TenLine =
    { $values ->
        [usual] Серая линия из точек делится на отрезки с суммой 10.
       *[other] Серая линия из точек делится на отрезки с суммой, равной её числу, или 10, если числа нет.
    }
rule-name-Lockout = на линии с ромбами от { $first } до { $last }
rule-text-Lockout =
    { $values ->
        [usual] Цифры в ромбах на концах линии различаются хотя бы на { $value }. Каждая цифра на линии меньше обеих или больше обеих.
       *[other] Цифры в ромбах на концах линии различаются хотя бы на её число, или на { $value }, если числа нет. Каждая цифра на линии меньше обеих или больше обеих.
    }
rule-name-DoubleArrow = на двойной стрелке от { $first } до { $last }
rule-text-DoubleArrow = Сумма цифр на двойной стрелке равна сумме цифр в двух кружках на её концах.
rule-name-ProductCage = в зоне с произведением { $value } ({ $first })
rule-text-ProductCage = Произведение цифр в зоне со знаком × равно её числу. Цифры могут повторяться, если это позволяют другие правила.
rule-name-RowIndexer = в указателе строки { $first }
rule-text-RowIndexer = Цифра в зелёной клетке показывает, в какой строке её столбца стоит номер её собственной строки: 4 в r1c3 даёт 1 в r4c3.
rule-name-ColumnIndexer = в указателе столбца { $first }
rule-text-ColumnIndexer = Цифра в красной клетке показывает, в каком столбце её строки стоит номер её собственного столбца: 4 в r3c1 даёт 1 в r3c4.
rule-name-Inequality = у знака неравенства
rule-text-Inequality = Знак между двумя клетками указывает на меньшую цифру.
rule-name-XSum =
    { $line ->
        [row] в строке { $row } с X-суммой { $value } со стороны { $first }
       *[column] в столбце { $column } с X-суммой { $value } со стороны { $first }
    }
rule-text-XSum = Число в круге за краем поля — сумма первых X цифр с этой стороны, где X — первая цифра.
rule-name-Skyscraper =
    { $line ->
        [row] в строке { $row } с числом небоскрёбов { $value } со стороны { $first }
       *[column] в столбце { $column } с числом небоскрёбов { $value } со стороны { $first }
    }
rule-text-Skyscraper = Число в квадрате за краем поля — количество цифр, видимых с этой стороны. Цифра видна, если она больше всех перед ней.
rule-name-NumberedRoom =
    { $line ->
        [row] в строке { $row } с номером комнаты { $value } со стороны { $first }
       *[column] в столбце { $column } с номером комнаты { $value } со стороны { $first }
    }
rule-text-NumberedRoom = Число в ромбе за краем поля — цифра в клетке номер X с этой стороны, где X — первая цифра.

rule-name-Candidates = по списку кандидатов в { $first }
rule-text-Candidates = В клетке с мелкими цифрами стоит одна из них.

## The steps of variants

step-conclusion =
    { step-outcome }{ $further-count ->
        [0] { "" }
       *[other] ; { $further }
    }
step-outcome =
    { $outcome ->
        [cannot-be]
            { $lost-count ->
                [1] в { $subject } не может быть { $lost }
               *[other] в { $subject } не может быть ни { $lost-negated }
            }
        [is-not]
            { $subject-count ->
                [1] в { $subject } стоит { $kept }, а не { $lost }
               *[other] в каждой из клеток { $subject } стоит { $kept }, а не { $lost }
            }
       *[is]
            { $subject-count ->
                [1] в { $subject } стоит { $kept }
               *[other] в каждой из клеток { $subject } стоит { $kept }
            }
    }
step-last-place = Тогда цифра { $digit } { $house } возможна только в { $cell }, поэтому в { $cell } стоит { $digit }.
step-by-example =
    { $failures ->
        [1] { $example }, поэтому { step-conclusion }.
        [2] { $example }. Так же отпадает ещё один кандидат, поэтому { step-conclusion }.
       *[other] { $example }. Так же отпадают и некоторые другие кандидаты, поэтому { step-conclusion }.
    }

step-this-rule =
    { $kind ->
        [cage] в этой зоне
        [arrow] на этой стрелке
        [thermometer] на этом термометре
        [diagonal] на этой диагонали
        [circle] у этого кружка
        [whisper] на этой линии шёпота
        [renban] на этой линии ренбан
        [palindrome] на этом палиндроме
       *[line] на этой линии
    }
step-dots = у точек
step-signs = у знаков между клетками
# It has no noun, so it suits every case.
step-placed-digit = { $digit } в { $cell }
# Helper: `$placed` in the genitive.
step-of-placed =
    { $placed-count ->
        [1] цифры { $placed }
       *[other] цифр { $placed }
    }
# Helper: `$rules` in the genitive.
step-of-rules =
    { $rules-count ->
        [1] ограничения { $rules }
       *[other] ограничений { $rules }
    }
# It follows "стоит".
step-range = цифра от { $least } до { $most }
step-equation = { $terms } = { $value }
step-list-add = { $items } + { $next }
step-list-subtract = { $items } − { $next }
step-list-multiply = { $items } × { $next }
step-list-divide = { $items } ÷ { $next }
step-list-brackets = ({ $items })
step-list-pair = ({ $items }, { $next })
step-region = в области с клеткой { $cell }
step-list-plus = { $items }+{ $next }
step-list-run = { $items }/{ $next }
step-nudge-rule = Обратите внимание на ограничение { $rule }.
step-nudge-rule-at-cell = Посмотрите на { $cell } и учтите ограничение { $rule }.
step-seen-by-rules = Клетки, цифры в которых должны различаться { $rules }, тоже видят друг друга.
step-hidden-window = Закрашенные клетки { $lines } забирают все экземпляры каждой цифры, кроме одного. Значит, в незакрашенных клетках там каждая цифра стоит по разу: это скрытое окно.
step-hidden-windows = В строках, идущих через окно, закрашенные клетки забирают все экземпляры каждой цифры, кроме одного. Значит, в их незакрашенных клетках каждая цифра стоит по разу: это скрытое окно. То же верно для столбцов, а затем и для оставшихся клеток.
step-colour-wrap-by-rule = Судя по домам, где у цифры { $digit } два места, она стоит либо в { $first }, либо в { $second }. Две клетки первого набора видят друг друга, поэтому { step-conclusion }.

step-common-peer =
    { $rules-count ->
        [0]
            { $box ->
                [none] Цифра { $digit } { $house } возможна только в { $places }. Каждая из этих клеток имеет общую строку или столбец с { $targets }, поэтому { step-conclusion }.
                [region] Цифра { $digit } { $house } возможна только в { $places }. Каждая из этих клеток имеет общую строку, столбец или область с { $targets }, поэтому { step-conclusion }.
               *[box] Цифра { $digit } { $house } возможна только в { $places }. Каждая из этих клеток имеет общую строку, столбец или блок с { $targets }, поэтому { step-conclusion }.
            }
       *[other]
            { $box ->
                [none] Цифра { $digit } { $house } возможна только в { $places }. Каждая из этих клеток видит { $targets }, если кроме строк и столбцов учесть ограничения { $rules }, поэтому { step-conclusion }.
                [region] Цифра { $digit } { $house } возможна только в { $places }. Каждая из этих клеток видит { $targets }, если кроме строк, столбцов и областей учесть ограничения { $rules }, поэтому { step-conclusion }.
               *[box] Цифра { $digit } { $house } возможна только в { $places }. Каждая из этих клеток видит { $targets }, если кроме строк, столбцов и блоков учесть ограничения { $rules }, поэтому { step-conclusion }.
            }
    }
step-link-variant =
    { $from-count ->
        [1] Если в { $from } стоит { $from-digit }, ограничение { $rule } исключает { $to-digit } из { $to }.
       *[other] Если в одной из клеток { $from } стоит { $from-digit }, ограничение { $rule } исключает { $to-digit } из { $to }.
    }

step-tie =
    { $relation ->
        [equal] Из-за ограничения { $rule } в { $partners } должна быть та же цифра, что и в { $source }.
        [greater] Из-за ограничения { $rule } цифра в { $partners } должна быть больше, чем в { $source }.
        [smaller] Из-за ограничения { $rule } цифра в { $partners } должна быть меньше, чем в { $source }.
        [apart] Из-за ограничения { $rule } цифра в { $partners } должна отличаться от цифры в { $source } минимум на { $value }.
        [ratio] Из-за ограничения { $rule } одна из цифр в { $source } и { $partners } равна другой, умноженной на { $value }.
        [sum] Из-за ограничения { $rule } цифры в { $source } и { $partners } дают в сумме { $value }.
        [not-difference] Из-за ограничения { $rule } цифра в { $partners } не может отличаться от цифры в { $source } на { $value }.
        [not-ratio] Из-за ограничения { $rule } цифра в { $partners } не может равняться цифре в { $source }, умноженной или делённой на { $value }.
        [not-sum] Из-за ограничения { $rule } цифра в { $partners } не может давать { $value } в сумме с цифрой в { $source }.
       *[difference] Из-за ограничения { $rule } цифра в { $partners } должна отличаться от цифры в { $source } на { $value }.
    }
step-partner = { $tie } В { $source } стоит { $digits }, поэтому { step-conclusion }.
step-partner-sum = { $tie } В { $source } стоит { $digits }, а { $sum }, поэтому { step-conclusion }.
step-partner-digits = { $tie } В { $source } стоит { $digits }, и в пару годится только { $allowed }, поэтому { step-conclusion }.
step-partner-none = { $tie } Для { $lonely } такой пары нет, поэтому { step-conclusion }.
step-partner-lacks =
    { $lacked-count ->
        [1] { $tie } Среди кандидатов { $source } нет цифры { $lacked }, поэтому { step-conclusion }.
       *[other] { $tie } Среди кандидатов { $source } нет ни { $lacked-negated }, поэтому { step-conclusion }.
    }
step-partner-chain = Из-за { step-of-rules } клетке { $middle } нужен партнёр в каждой из клеток { $ends }, причём цифры в них должны быть разными. { step-by-example }
step-tried-no-partner = Если бы в { $tried-cell } стояла цифра { $tried }, к ней не подошёл бы ни один кандидат клетки { $partner }
step-tried-middle = Если бы в { $tried-cell } стояла цифра { $tried }, в обеих оказалась бы цифра { $digits }
step-tried-end = Если бы в { $tried-cell } стояла цифра { $tried }, в { $middle } была бы цифра { $digits }, и для { $ends } не осталось бы другого партнёра
step-no-place-left = Цифра { $digit } { $house } возможна только в { $places }. Из-за ограничения { $rule } цифра { $removed } в { $targets } не оставила бы ей места, поэтому { step-conclusion }.
step-high-and-low =
    Соседние цифры { $rule } различаются минимум на { $gap }. Значит, младшие (до { $low }) и старшие (от { $high }) чередуются. { $half ->
        [low] В { $source } стоит { $digits }, то есть младшая цифра, поэтому { step-conclusion }.
       *[high] В { $source } стоит { $digits }, то есть старшая цифра, поэтому { step-conclusion }.
    }

step-thermometer = Цифры { $rule } растут. С учётом того, что возможно в каждой клетке, от начала они не меньше { $lows } и не больше { $highs }, поэтому { step-conclusion }.
step-between-line =
    Цифры { $rule } по величине лежат между цифрами в кружках: в { $first } стоит { $first-digits }, а в { $last } — { $last-digits }. { $by ->
        [circles] Цифры на линии должны быть больше { $low } и меньше { $high }, поэтому { step-conclusion }.
        [line] Чтобы кандидатам линии хватило места, цифра в одном кружке должна быть не больше { $below }, а в другом — не меньше { $above } и хотя бы на 2 больше первой, поэтому { step-conclusion }.
       *[both] Чтобы кандидатам линии хватило места, цифра в одном кружке должна быть не больше { $below }, а в другом — не меньше { $above } и хотя бы на 2 больше первой. Тогда цифры на линии больше { $low } и меньше { $high }, поэтому { step-conclusion }.
    }
step-quadruple-full =
    { $digits-count ->
        [1] Цифре { $digits } ещё нужна клетка { $rule }, а пустая там только одна, поэтому { step-conclusion }.
       *[other] Цифрам { $digits } ещё нужно по клетке { $rule }, а пустых там только { $digits-count }, поэтому { step-conclusion }.
    }
step-quadruple =
    { $digits-count ->
        [1] Цифре { $digits } ещё нужна клетка { $rule }. Там { $places }, поэтому { step-conclusion }.
       *[other] Цифрам { $digits } ещё нужно по клетке { $rule }. Там { $places }, поэтому { step-conclusion }.
    }
step-quadruple-places =
    { $digits-count ->
        [1] цифра { $digits } возможна только в { $places }
       *[other] цифры { $digits } возможны только в { $places }
    }
step-quadruple-digit = Цифра { $sought } { $rule } должна стоять в { $places }. В клетке, которая видит все эти места, она невозможна, поэтому { step-conclusion }.
step-rule-check = { step-by-example }
step-tried-rule = Если бы в { $tried-cell } стояла цифра { $tried }, с кандидатами других клеток ограничение { $rule } было бы не выполнить

step-sum-demand =
    { $placed-count ->
        [0] Сумма { $rule } даёт равенство { $equation }.
       *[other] С учётом { step-of-placed } сумма { $rule } даёт равенство { $equation }.
    }
step-sum-of-houses = Сумма цифр { $houses } равна { $total }.
step-ring = В кольце из 16 клеток вокруг центрального блока стоят те же цифры, что и в четырёх угловых квадратах 2×2. Это верно для любого судоку.
step-sums-taken =
    { $rules-count ->
        [0] Остаётся { $equation }.
        [1] Если подставить сумму { $rules }, получится { $equation }.
       *[other] Если подставить суммы { $rules }, получится { $equation }.
    }
step-sums-added = Если сложить суммы { $rules }, получится { $equation }.
step-sums-shared =
    { $cells-count ->
        [1] У сумм { $rules } есть общая клетка { $cells }.
       *[other] У сумм { $rules } есть общие клетки { $cells }.
    } Если вычесть одну сумму из другой, получится { $equation }.
step-sum-placed =
    { $placed-count ->
        [1] Здесь учтена цифра { $placed }.
       *[other] Здесь учтены цифры { $placed }.
    }
step-last-of-sum =
    { $placed-count ->
        [0] Всю сумму { $working } { $rule } даёт одна клетка, поэтому в { $cell } стоит { $digit }.
       *[other] Для суммы { $rule } не хватает только { $cell }. С учётом { step-of-placed } там нужно { $working }, поэтому в { $cell } стоит { $digit }.
    }
step-sum-solved = Для этого годится только одна цифра, поэтому в { $cell } стоит { $digit }.
# Helper: a sentence with no full stop, about how small or large `$side` can be.
step-side-bound =
    { $peers ->
        [some] В клетках, которые видят друг друга, цифры разные. Значит, { $side }
       *[none] Значение { $side }
    } { $bound ->
        [least] не меньше
       *[most] не больше
    } { $working }
step-sum-bound = { step-side-bound }.
step-sum-limit = { step-side-bound }, поэтому { step-conclusion }.
step-sum-spare =
    { $spare ->
        [0] Запаса не остаётся, поэтому { step-conclusion }.
       *[other] В запасе остаётся лишь { $working }, поэтому { step-conclusion }.
    }
step-sum-combinations =
    { $ways-count ->
        [0] Проверьте каждого кандидата с кандидатами других клеток. С некоторыми сумма не сходится, поэтому { step-conclusion }.
       *[other] Из кандидатов этих клеток можно составить только { $ways }, поэтому { step-conclusion }.
    }
step-parity-known =
    { $terms-count ->
        [1]
            { $parity ->
                [odd] Значение { $terms } может быть только нечётным.
               *[even] Значение { $terms } может быть только чётным.
            }
       *[other]
            { $parity ->
                [odd] Значения { $terms } могут быть только нечётными.
               *[even] Значения { $terms } могут быть только чётными.
            }
    }
step-parity-pair = Из-за ограничения { $rule } одна из цифр в { $cells } нечётная, а другая чётная.
step-parity =
    { $parity ->
        [odd] Тогда сумма сходится, только если цифра в { $open } нечётная, поэтому { step-conclusion }.
       *[even] Тогда сумма сходится, только если цифра в { $open } чётная, поэтому { step-conclusion }.
    }
step-ring-count =
    { $placed ->
        [ring]
            { $count ->
                [0] В квадратах нет места для цифры { $sought }, поэтому { step-conclusion }.
                [1] В кольце уже есть одна цифра { $sought }, а возможна она только в одном из квадратов. Значит, там она есть, а в кольце больше не встречается, поэтому { step-conclusion }.
               *[other] В кольце цифра { $sought } стоит уже { $count } раза, а возможна она только в { $count } квадратах. Значит, она есть в каждом из них, а в кольце больше не встречается, поэтому { step-conclusion }.
            }
       *[squares]
            { $count ->
                [0] В кольце нет места для цифры { $sought }, поэтому { step-conclusion }.
                [1] В квадратах уже есть одна цифра { $sought }, а возможна она только на одной стороне кольца. Значит, там она есть, а в квадратах больше не встречается, поэтому { step-conclusion }.
               *[other] В квадратах цифра { $sought } стоит уже { $count } раза, а возможна она только на { $count } сторонах кольца. Значит, она есть на каждой из них, а в квадратах больше не встречается, поэтому { step-conclusion }.
            }
    }

step-cage-demand =
    { $placed-count ->
        [0]
            { $count ->
                [1] Единственная цифра { $rule } равна { $rest }.
               *[other] Нужно набрать { $rest } из { $count } разных цифр { $rule }.
            }
       *[other]
            { $count ->
                [1] За вычетом { step-of-placed } для последней клетки { $rule } остаётся { $rest }.
               *[other] За вычетом { step-of-placed } для остальных { $count } клеток { $rule } остаётся { $rest }.
            }
    }
step-renban-demand =
    { $length ->
        [one] { $length } цифра { $rule } образует
        [few] { $length } цифры { $rule } образуют
       *[other] { $length } цифр { $rule } образуют
    } { $placed-count ->
        [0] ряд без пропусков, в любом порядке.
       *[other] ряд без пропусков, и в нём уже есть { $placed }.
    }

step-cage-options =
    { $sets-count ->
        [0] Такую сумму дают лишь некоторые наборы кандидатов
       *[other]
            { $by ->
                [digits] Без повторов это может быть только { $sets }
                [needed] С этой цифрой кандидаты допускают только { $sets }
                [left] Остаётся { $sets }
               *[candidates] Кандидаты допускают только { $sets }
            }
    }
step-renban-options =
    { $sets-count ->
        [0] Такой ряд достраивают лишь некоторые наборы кандидатов
       *[other]
            { $by ->
                [digits] Для пустых клеток годится только { $sets }
                [needed] С этой цифрой для пустых клеток годится только { $sets }
                [left] Остаётся { $sets }
               *[candidates] В пустых клетках кандидаты допускают только { $sets }
            }
    }
step-cage-combinations = { $demand } { $options }, поэтому { step-conclusion }.
step-cage-tried =
    { $sets-count ->
        [0] { $demand } { step-by-example }
       *[other] { $demand } { $options }. { step-by-example }
    }
step-tried-sum =
    { $cells-count ->
        [1] Если бы в { $tried-cell } стояла цифра { $tried }, в { $cells } получилось бы { $rest }, а это туда не подходит
       *[other] Если бы в { $tried-cell } стояла цифра { $tried }, сумма остальных клеток была бы { $rest }, а из возможных там цифр её не набрать
    }
step-tried-repeat = Если бы в { $tried-cell } стояла цифра { $tried }, в { $cells } тоже получилось бы { $rest }, а это повтор
step-tried-nothing-left = Если бы в { $tried-cell } стояла цифра { $tried }, для { $cells } ничего бы не осталось
step-tried-balance = Если бы в { $tried-cell } стояла цифра { $tried }, никакие возможные цифры других клеток не дали бы такой разности
step-tried-run = Если бы в { $tried-cell } стояла цифра { $tried }, из кандидатов других клеток ряд было бы не достроить
step-cage-needs-digit =
    { $places-count ->
        [1] { $demand } { $options }. В любом случае цифра { $digit } попадает в { $places }. Эта клетка видит { $targets }, поэтому { step-conclusion }.
       *[other] { $demand } { $options }. В любом случае цифра { $digit } попадает в { $places }. Каждая из этих клеток видит { $targets }, поэтому { step-conclusion }.
    }
step-digit-confined-to-cage = { $demand } Там обязательно есть цифра { $digit }, ведь { $house } она возможна только в { $places }. { $options }, поэтому { step-conclusion }.
step-blocked-combination =
    { $blocked-count ->
        [0] { $demand } { $need } Некоторые наборы здесь не оставили бы там ничего подходящего. { $options }, поэтому { step-conclusion }.
       *[other] { $demand } { $need } Набор { $blocked } здесь не оставил бы там ничего подходящего. { $options }, поэтому { step-conclusion }.
    }
step-blocked-cell = Все эти клетки видят { $victims }, где стоит { $digits }.
step-blocked-cage =
    { $theirs-count ->
        [0] Все эти клетки видят пустые клетки { $rule }.
       *[other] Все эти клетки видят пустые клетки { $rule }, которым нужен набор { $theirs }.
    }

step-rule-of-45 =
    { $cages-count ->
        [0] Сумма цифр { $houses } равна { $sum }.
        [1]
            { $naming ->
                [tinted] Сумма этой зоны равна { $known }, а сумма цифр { $houses } равна { $sum }.
               *[named] Сумма зоны с клеткой { $cages } равна { $known }, а сумма цифр { $houses } равна { $sum }.
            }
       *[other]
            { $naming ->
                [tinted] Эти зоны вместе дают { $known }, а сумма цифр { $houses } равна { $sum }.
               *[named] Зоны с клетками { $cages } вместе дают { $known }, а сумма цифр { $houses } равна { $sum }.
            }
    }
step-rule-of-45-placed =
    { $side ->
        [houses] Сумма { $total } { $houses } включает также { $placed }.
       *[cages] Сумма зон ({ $total }) включает и то, что стоит снаружи: { $placed }.
    }
step-rule-of-45-rest =
    { $side ->
        [inside]
            { $cells-count ->
                [1] На оставшуюся клетку приходится { $rest }
               *[other] На оставшиеся клетки { $cells } приходится { $rest }
            }
       *[outside]
            { $cells-count ->
                [1] На выступающую клетку приходится { $rest }
               *[other] На выступающие клетки { $cells } приходится { $rest }
            }
    }
step-rule-of-45-gap =
    { $side ->
        [inside] Тогда разность оставшейся части ({ $cells }) и выступающей ({ $minus }) равна { $rest }
       *[outside] Тогда разность выступающей части ({ $cells }) и оставшейся ({ $minus }) равна { $rest }
    }
step-split-cage =
    { $cells-count ->
        [1] { $working }. { $demand } Эта зона и те клетки различаются только клеткой { $cells }, и на неё приходится { $rest }
       *[other] { $working }. { $demand } Эта зона и те клетки различаются только клетками { $cells }, и на них приходится { $rest }
    }
step-rule-of-45-places = { $working }, поэтому в { $cell } стоит { $digit }.
step-rule-of-45-removes = { $working }. { step-by-example }
step-leftovers = Цифры { $lines } те же, что и в областях, лежащих в основном там. Значит, в остатках — { $inside } внутри и { $outside } снаружи — одни и те же цифры.
step-leftovers-places = { $same } На одной стороне есть { $placed }, а на другой у этой цифры одно место, поэтому в { $cell } стоит { $digit }.
step-leftovers-hold = { $same } На одной стороне ({ $from }) может быть только { $digits }, поэтому { step-conclusion }.
step-leftovers-lack =
    { $digits-count ->
        [1] { $same } На одной стороне ({ $from }) нет места для цифры { $digits }, поэтому { step-conclusion }.
       *[other] { $same } На одной стороне ({ $from }) нет места ни для одной из цифр { $digits }, поэтому { step-conclusion }.
    }

# Helper: the noun agrees with the last of `$lengths`.
step-sandwich-digits =
    { $longest ->
        [one] { $lengths } цифра
        [few] { $lengths } цифры
       *[other] { $lengths } цифр
    }
step-sandwich-length =
    { $longest ->
        [0] Цифры { $ends } { $rule } стоят рядом.
        [1] Между { $ends } { $rule } стоит одна цифра: { $sets }.
       *[other]
            { $by ->
                [sum] Между { $ends } { $rule } может быть только { step-sandwich-digits }
               *[candidates] Судя по кандидатам, между { $ends } { $rule } может быть только { step-sandwich-digits }
            }{ $sets-count ->
                [0] { "." }
               *[other] : { $sets }.
            }
    }

step-sandwich-ends =
    { $placed-count ->
        [0] { $length } Для { $ends } подходят только места { $places }, поэтому { step-conclusion }.
       *[other] { $length } С учётом { step-of-placed } для { $ends } подходят только места { $places }, поэтому { step-conclusion }.
    }
step-sandwich-filling =
    { $placed-count ->
        [0]
            { $count ->
                [1] Единственная клетка между { $ends } { $rule } должна дать { $rest }.
               *[other] Сумма { $count } клеток между { $ends } { $rule } равна { $rest }.
            }
       *[other]
            { $count ->
                [1] За вычетом { step-of-placed } для последней клетки между { $ends } { $rule } остаётся { $rest }.
               *[other] За вычетом { step-of-placed } для остальных { $count } клеток между { $ends } { $rule } остаётся { $rest }.
            }
    } { $sets-count ->
        [0] Лишь некоторые цифры дают столько и оставляют остальным место снаружи, поэтому { step-conclusion }.
       *[other]
            { $count ->
                [1] Остальные цифры стоят снаружи, поэтому { step-conclusion }.
               *[other] Это может быть только { $sets }, а остальные цифры стоят снаружи, поэтому { step-conclusion }.
            }
    }
step-sandwich-cases = { $length } { step-by-example }
step-tried-sandwich =
    { $ends-count ->
        [1] Если бы в { $tried-cell } стояла цифра { $tried }, ни одно место для цифры { $ends } не дало бы такой суммы
       *[other] Если бы в { $tried-cell } стояла цифра { $tried }, никакие места для { $ends } не дали бы такой суммы
    }

step-unmarked-rules = Не забывайте про ограничения { $rules }.
step-ways =
    { $order ->
        [given] Из-за { step-of-rules } в клетках { $cells } может быть только { $ways }, именно в таком порядке.
       *[any] Из-за { step-of-rules } в клетках { $cells } может быть только { $ways }, в каком-то порядке.
    }
step-ways-unlisted = Переберите варианты заполнения { $cells } с учётом { step-of-rules }.
step-ways-inside = Кандидат остаётся, только если он стоит в своей клетке хотя бы в одном из этих вариантов, поэтому { step-conclusion }.
step-ways-outside = Каждый из этих вариантов исключает { $digits } из некоторых клеток поблизости, поэтому { step-conclusion }.
step-ways-one = Возьмём вариант { $way }.

step-case-suppose = Допустим, в { $place } стоит { $digits }.
step-case-only-digit = Тогда в { $place } может быть только { $digits }.
step-case-only-places = Тогда цифра { $sought } { $house } возможна только в { $places }.
step-case-needs = Тогда из-за { step-of-rules } цифра { $sought } должна стоять в { $places }.
step-case-narrowed = Тогда из-за { step-of-rules } { $limits }.
step-case-limit = в { $place } стоит { $digits }
step-case-no-digit = Для { $place } не остаётся ни одной цифры.
step-case-no-place = Для цифры { $sought } { $house } не остаётся места.
step-case-no-filling = Из-за { step-of-rules } для { $cells } не остаётся подходящих цифр.
step-case-fails = Это невозможно, поэтому { step-conclusion }.

step-count-digits =
    { $digits-count ->
        [1] Цифры { $digits } { $house } ещё нет.
       *[other] Цифры { $digits } { $house } ещё не расставлены.
    }
step-count-marks = Из-за { step-of-rules } клетки { $cells } забирают как минимум { $count } из них.
step-count-cells =
    { $count ->
        [1] У { $cells } других кандидатов нет, так что эта клетка забирает одну из них.
       *[other] У { $cells } других кандидатов нет, так что эти клетки забирают { $count } из них.
    }
step-count-all-taken = Свободных среди них не остаётся, поэтому { step-conclusion }.
step-turns-whisper = Младшие и старшие цифры { $rule } чередуются.
step-count-too-few-digits =
    { $cells-count ->
        [1] Для { $cells } не остаётся ни одной, поэтому { step-conclusion }.
       *[other] Цифры в { $cells } относятся к одной группе, а этих цифр для них остаётся слишком мало, поэтому { step-conclusion }.
    }
step-count-too-few-places =
    { $places-count ->
        [0] Место для них есть только в { $cells }, поэтому { step-conclusion }.
       *[other] Без { $cells } место для них есть только в { $places }, а этого мало, поэтому { step-conclusion }.
    }

step-same-first = Проследите за цифрой из { $first }, какой бы она ни была.
step-same-by-rule = Из-за ограничения { $rule } она стоит и в { $twin }.
step-same-by-house = Тогда { $house } она возможна только в { $twin }.
step-same-candidates = Она должна быть кандидатом во всех этих клетках, поэтому { step-conclusion }.
step-same-no-place = Если бы это была цифра { $digits }, ей не осталось бы места { $house }, поэтому { step-conclusion }.

technique-ExtraHouseSingle = Одиночка в особом доме
technique-LastCellOfASum = Последняя клетка суммы
technique-PlacedPartner = Известный партнёр
technique-OneCombination = Одна комбинация
technique-ThermometerRange = Диапазон термометра
technique-RenbanReach = Границы ренбана
technique-SandwichEnds = Края сэндвича
technique-HighAndLow = Старшие и младшие
technique-NoPartner = Нет партнёра
technique-LeastAndGreatest = Минимум и максимум
technique-CageCombinations = Комбинации зоны
technique-RenbanRuns = Ряды ренбана
technique-SandwichFilling = Начинка сэндвича
technique-BetweenLine = Между кружками
technique-Quadruple = Квадрупль
technique-RuleCheck = Проверка правила
technique-NeededDigit = Обязательная цифра
technique-CommonPeer = Общий сосед
technique-RuleOf45 = Правило 45
technique-SumCombinations = Комбинации суммы
technique-PartnerChain = Цепочка партнёров
technique-NoPlaceLeft = Не остаётся места
technique-ConfinedDigit = Запертая цифра
technique-LawOfLeftovers = Закон остатков
technique-InniesAndOuties = Внутренние и внешние
technique-SandwichCases = Варианты сэндвича
technique-ExtraHouseSubset = Набор в особом доме
technique-BlockedCombination = Запретная комбинация
technique-SplitCage = Деление зоны
technique-InnieOutieDifference = Разность внутри и снаружи
technique-QuadrupleDigit = Цифра квадрупля
technique-WaysToFill = Варианты заполнения
technique-DigitInEveryWay = Цифра во всех вариантах
technique-SumsInAHouse = Суммы в доме
technique-OddsAndEvens = Чёт и нечет
technique-SumsTogether = Сложение сумм
technique-OverlappingSums = Пересечение сумм
technique-LongSum = Длинная сумма
technique-GroupCount = Подсчёт групп
technique-DigitCount = Подсчёт цифр
technique-BlockedWay = Запретный вариант
technique-MarksTogether = Сочетание знаков
technique-SameDigit = Та же цифра
technique-PhistomefelRing = Кольцо Фистомефеля
technique-ShortCase = Короткое допущение
technique-LongCase = Длинное допущение

## Errors

error-at-line = строка { $line }: { $cause }

error-no-puzzle = до конца ввода задача не найдена
error-no-puzzle-in-list = в JSON или списке, который начинается здесь, задача не найдена
error-no-puzzle-in-field = в этой записи нет задачи в поле «{ $name }»
error-open-quote = в этой записи открыта и не закрыта кавычка
error-syntax = в JSON синтаксическая ошибка в позиции { $column }
error-last-comma = в JSON синтаксическая ошибка в позиции { $column }: перед закрывающей скобкой стоит запятая
error-rounded = электронная таблица округлила эту задачу до числа, и её цифры потеряны: задайте столбцу текстовый формат и введите задачу заново
error-only-regions = это области фигурного судоку, а поля с исходными цифрами рядом нет
error-unknown-link = в этой ссылке на { $name } нет задачи в известном Sparkdoku виде: откройте её и скопируйте цифры задачи оттуда
error-other-program = эта задача в формате { $name }, он не поддерживается: попросите у автора ссылку SudokuPad
error-coach-variant = это вариант в формате sudoku.coach, он не поддерживается: попросите у автора ссылку SudokuPad
error-other-file =
    { $kind ->
        [spreadsheet] это электронная таблица (.xlsx или .ods), такие не поддерживаются: сохраните её как CSV
        [old-office] это файл Excel или Word (.xls или .doc), такие не поддерживаются: сохраните его как CSV или обычный текст
        [document] это документ текстового редактора, такие не поддерживаются: сохраните его как обычный текст
        [pdf] это PDF, такие файлы не поддерживаются: введите задачу вручную или скопируйте её цифры
        [picture] это изображение в неподдерживаемом формате: сохраните его как PNG или JPEG
        [archive] это zip или другой сжатый файл: сначала распакуйте его
       *[binary] это двоичный файл или текст не в кодировке UTF-8
    }
error-second-puzzle = здесь начинается вторая задача, а ожидалась только одна
error-shared-line = в этой строке две задачи, а ожидалось по одной на строку
error-line-too-long = строка длиннее предела в 64 КиБ
error-too-deep = вложенность списков превышает предел { $limit }
error-needs-server = в ссылке нет самой задачи: откройте её и скопируйте цифры задачи оттуда
error-needs-download = этой короткой ссылке нужен сервер сайта: откройте её в игре отдельно или запустите sparkdoku-cli с флагом --download
error-download =
    { $cause ->
        [timed-out] sudokupad.app не ответил за { $number } с
        [too-large] ответ sudokupad.app превышает предел в { $number } КиБ
        [not-found] на sudokupad.app нет задачи по этой ссылке
        [status] sudokupad.app ответил с кодом { $number }
       *[unreachable] не удалось связаться с sudokupad.app
    }: попросите у автора длинную ссылку или откройте { $address } в браузере и скопируйте весь текст
error-reply-is-collection = эта короткая ссылка ведёт на сборник, он не поддерживается: откройте её в SudokuPad и скопируйте ссылку на одну задачу
error-reply-is-no-puzzle = ответ sudokupad.app — не задача: попросите у автора длинную ссылку
error-newer = ссылка создана более новой версией Sparkdoku
error-other-xml = это XML с корнем <{ $root }>, а поддерживается только XML из OpenSudoku
error-saved-game = это сохранённая игра программы { $program }, такие не поддерживаются
error-other-rules = у этого вида судоку другие правила, и он не поддерживается
error-damaged =
    { $source ->
        [list] список повреждён или обрезан
        [xml] XML повреждён или обрезан
        [game-element] элемент game повреждён или обрезан
        [solo-id] идентификатор Solo повреждён или обрезан
        [jsudoku] строка JSudoku повреждена или обрезана
        [coach-state] состояние sudoku.coach повреждено или обрезано
        [deleted-candidates] список удалённых кандидатов повреждён или обрезан
       *[link] ссылка повреждена или обрезана
    }

error-unknown-rules =
    { $rules-count ->
        [1] правило { $rules } не поддерживается
       *[other] правила { $rules } не поддерживаются
    }
error-bad-constraint = правило { $number } в этой задаче Sudoku Maker повреждено или не помещается в сетку
error-cell-count = число клеток — { $found }, а должно быть { $expected }
error-digits-do-not-fit = в этой задаче цифры от { $lowest } до { $highest } в сетке { $side }×{ $side }, это не поддерживается
error-unread-rules = «{ $name }» задаёт этой задаче другие правила, а в этом формате они не читаются: используйте JSON или ссылку f-puzzles
error-solution-breaks-rules = сохранённое с задачей решение не сходится с её исходными цифрами и правилами, известными Sparkdoku: в задаче другие правила или ошибка
error-solution-not-alone = правила, известные Sparkdoku, допускают и другие решения, кроме сохранённого с задачей: в ней есть неподдерживаемое правило или не хватает исходных цифр
error-misshapen-rule =
    { $row ->
        [0] клетки или значение правила вида { $key } не подходят ему или полю
       *[other] клетки или значение правила { $key } в строке { $row }, столбце { $column } не подходят ему или полю
    }
error-regions = области должны покрывать всё поле, и в каждой должно быть столько же клеток, сколько в строке
error-needs-boxes = правилу { $key } нужны блоки или области, а на поле их нет
error-too-many-rules = число зон, линий и других знаков в задаче превышает предел { $limit }
error-bad-field = значение { $key } в задаче — не целое число
error-short-link = этой короткой ссылке нужен сервер сайта: откройте её в f-puzzles или SudokuPad и экспортируйте полную ссылку f-puzzles
error-unpacks-too-large = после распаковки ссылка превышает предел в { $limit } КиБ
error-puzzle-too-long = JSON задачи длиннее предела в { $limit } КиБ
error-oblong = строк в сетке — { $rows }, столбцов — { $columns }, а неквадратные сетки не поддерживаются
error-overlapping = в этой задаче несколько сеток или они перекрываются, это не поддерживается
error-other-symbols = в этой задаче вместо цифр буквы или другие символы, например «{ $symbol }», это не поддерживается
error-other-digits = в этой задаче цифра { $digit } в сетке { $side }×{ $side }, а поддерживаются только цифры от 1 до { $side }
error-repeats = в строках или столбцах этой задачи цифры могут повторяться, это не поддерживается
error-left-out = задача открыта без { $parts }
error-left-out-part =
    { $part ->
        [image] фонового изображения
        [solution] сохранённого решения (оно не заполняет сетку)
       *[rule] проверки правила «{ $name }»
    }

error-other-size = размер сетки — { $side }×{ $side }, а поддерживаются размеры от 4 до 16
error-other-boxes = среди поддерживаемых полей нет поля с блоками высотой { $rows } и шириной { $columns }
error-line-length =
    { $found ->
        [one] в строке текста { $found } клетка, а нужно { $expected }
        [few] в строке текста { $found } клетки, а нужно { $expected }
       *[other] в строке текста { $found } клеток, а нужно { $expected }
    }
error-row-length =
    { $found ->
        [one] в строке сетки { $found } клетка, а нужно { $expected }
        [few] в строке сетки { $found } клетки, а нужно { $expected }
       *[other] в строке сетки { $found } клеток, а нужно { $expected }
    }
error-row-count =
    { $found ->
        [one] в задаче { $found } строка, а нужно { $expected }
        [few] в задаче { $found } строки, а нужно { $expected }
       *[other] в задаче { $found } строк, а нужно { $expected }
    }
error-stray = «{ $symbol }» в строке { $row }, столбце { $column } — не символ задачи { $side }×{ $side }
error-clash =
    { $kind ->
        [row] в строке { $number } дважды стоит { $symbol }: в столбцах { $first-column } и { $second-column }
        [column] в столбце { $number } дважды стоит { $symbol }: в строках { $first-row } и { $second-row }
       *[box] в блоке { $number } дважды стоит { $symbol }: в строке { $first-row }, столбце { $first-column } и в строке { $second-row }, столбце { $second-column }
    }
error-lost-clue = в состоянии игры нет исходной цифры из строки { $row }, столбца { $column }

## The text form

error-unknown-statement = «{ $name }» — не правило и не ключевое слово
error-misspelt-statement = «{ $name }» — не правило и не ключевое слово. Может быть, «{ $nearest }»?
error-bad-word = «{ $name }» — не число и не клетка вида r1c2
error-crooked-run = клетки «{ $name }» не лежат в одной строке, столбце или диагонали: укажите каждую клетку
error-outside-board = { $name } находится вне поля { $side }×{ $side }, размер которого задаёт «size»
error-given-twice = в строке { $row }, столбце { $column } уже есть другая исходная цифра
error-statement-needs =
    { $what ->
        [number] «{ $name }» принимает одно число
        [no-number] «{ $name }» не принимает чисел
        [other-number] «{ $name }» не может иметь такое число
        [digits] «{ $name }» требует клеток и цифр от 1 до { $side }
        [no-cells] «{ $name }» действует на всё поле и не принимает клеток
        [area] «{ $name }» требует от 1 до { $side } разных клеток
        [pair] «{ $name }» требует двух клеток с общей стороной
        [line] «{ $name }» требует клеток линии, без повтора одной клетки подряд
        [arrow] «{ $name }» требует кружка, а затем клеток линии
        [outside] «{ $name }» требует крайней клетки рядом с подсказкой, а затем следующей в её направлении
        [corner] «{ $name }» требует четырёх клеток вокруг одного угла
        [copy] «{ $name }» требует нескольких клеток, а затем стольких же, которые их копируют
       *[other] «{ $name }» в таком виде не подходит для поля { $side }×{ $side }
    }

# These two also follow "у неё".
error-no-solution = нет решения
error-multiple-solutions = несколько решений

error-not-found = ограниченный поиск не нашёл такой задачи; может помочь другое зерно генератора
error-size-not-offered = новые задачи бывают размеров 4, 6, 8, 9, 10, 12 и 16; задачу другого размера можно открыть и решать
error-level-not-offered = задачи 4×4 и 6×6 бывают только лёгкими, средними и трудными
error-technique-not-offered = при таких размере и симметрии этот приём не бывает самым трудным шагом или бывает им слишком редко
error-variant-not-offered = варианты бывают 9×9 от лёгкого уровня до мастера и 6×6 от лёгкого до трудного, но нет виндоку 6×6 и трудного антиконя 6×6; туман бывает до трудного уровня
error-impossible = ни одна сетка этого размера не отвечает всем этим правилам сразу
error-symmetry-not-offered = поле 6×6 с фигурными областями не может быть симметричным относительно диагонали; выберите другую симметрию
error-not-under-fog = туман не сочетается с подсказками за пределами сетки и с правилами, где важно отсутствие метки
error-mix-not-found = не нашлось задачи такого размера и уровня, где нужны все эти правила; уменьшите их число либо смените уровень или зерно генератора

error-not-an-address = адрес начинается с https:// или http://, не содержит пробелов и не длиннее 200 символов
error-too-many-drawings = задача превышает предел в 5000 рисунков, 100 000 точек или 64 КиБ текста
error-off-board = рисунок, туман или сохранённое решение не подходит к полю

## Setting a puzzle

workbench = Составить задачу
bench-untitled = Без названия
bench-details = Эта задача
bench-drafts = Черновики
bench-test = Проба
bench-back = К черновику
bench-not-ready = Чтобы опробовать задачу или поделиться ею, нужно ровно одно решение.
bench-more = Ещё правила
bench-drawn-rules = Рисуются
bench-whole-board = Для всего поля
bench-symmetry = Симметрия
bench-no-symmetry = Без симметрии
bench-turn = Поворот
bench-mirror = Зеркало
bench-diagonal = Диагональ
bench-no-fog = Убрать туман
bench-how-digit = Нажмите клетку, затем цифру.
bench-how-fog = Нажмите или обведите клетки, открытые с начала. Остальные скроет туман.
bench-how-regions = Проведите по каждой области. Нажмите клетку, чтобы убрать её из области.
bench-how-cell = Нажмите клетку, чтобы отметить её, и ещё раз, чтобы снять отметку.
bench-how-candidates = Нажмите клетку, затем цифры, которые в ней возможны.
bench-how-area = Проведите по клеткам. Нажмите область, чтобы удалить её.
bench-how-cage = Проведите по клеткам и введите число. Нажмите зону, чтобы изменить её.
bench-how-edge = Проведите от клетки к соседней. Повторите, чтобы убрать знак.
bench-how-sign = Проведите от меньшей цифры к большей.
bench-how-line = Ведите от начала линии. Нажмите линию, чтобы удалить её.
bench-how-valued-line = Проведите линию. Введите число, если оно отличается от обычного.
bench-how-arrow = Ведите от кружка. Для овала затем введите число его клеток.
bench-how-outside = Ведите внутрь от клетки рядом с подсказкой и введите её число.
bench-how-corner = Проведите наискось через угол и введите его цифры.
bench-how-copy = Проведите по клеткам образца. Нажмите клон, чтобы удалить его.
bench-how-place-copy = Теперь нажмите место для копии первой клетки.
bench-how-number = Введите значение.
bench-misfit = Это правило не подходит к этим клеткам или к полю такого размера.
bench-needs-boxes = Правилу «{ $rule }» нужны блоки или области.
bench-bad-number = { $number } здесь не подходит. Введите другое число.
bench-no-solution = Решения нет
bench-one-solution = Решение одно
bench-several = Решений несколько
bench-regions-unfinished = Области не готовы
bench-cells-left = Клеток вне полных областей: { $count }. Последнюю область можно не рисовать.
bench-solutions =
    { $count ->
        [one] { $count } решение
        [few] { $count } решения
       *[other] { $count } решений
    }
bench-about-so-many = около { $count } решений
bench-about-power = около { $whole },{ $tenth } × 10^{ $exponent } решений
bench-ignores-fog = Эти выводы не учитывают туман: проверьте, сможет ли игрок пройти сквозь него.
bench-about-notes = В заметках — цифры, которые есть хотя бы в одном решении. Без заметок подходит любая.
bench-about-differing = Два решения различаются в закрашенных клетках.
bench-unknown-rules = Учтены только правила, известные Sparkdoku.
bench-finding-conflict = Ищем условия, которые противоречат друг другу…
bench-conflict = Условий в противоречии: { $count }. Их клетки выделены красным.
bench-reach = Одной логикой ставится цифр: { $count }, до уровня «{ $level }».
bench-reach-none = Одной логикой пока не ставится ни одна цифра.
bench-solved-by-logic = Уровень: { $level }. Труднее всего шаг { $number } из { $count }: { $step }.
bench-all-needed = Все условия нужны.
bench-show = Показать
bench-notes = Заметки
bench-solution = Решение
bench-nth-solution = Решение { $number }
bench-steps = Шаги
bench-step-number = { $number } из { $count }
bench-hardest = Труднейший
bench-no-step = Логика пока не даёт ни одного шага.
bench-suggestions = Предложения
bench-suggestion = С условием { $clue }: { $solutions }
bench-not-needed = Условие { $clue } лишнее
bench-repair = { $clue } должно быть { $number }
bench-may-be-at-fault = Ошибка может быть только { $clue }
bench-part-of-conflict = Условие { $clue } входит в противоречие
bench-add = Добавить
bench-show-all = Показать все: { $count }
bench-complete = Закончить за меня
bench-add-fewest = Добавить как можно меньше цифр
bench-stop = Идёт поиск… Отмена
bench-completed = Добавлено цифр: { $count }. Уровень: { $level }.
bench-not-completed = Ничего не добавлено: { $cause }.
bench-author = Ваше имя
bench-our-words = Написать правила за меня
bench-about-our-words = Пока вы не изменили правила, они следуют за рисунком, и каждый читает их на своём языке.
bench-about-own-words = Игроки увидят этот текст как есть. Обновляйте его вместе с рисунком.
bench-drop-drawings = Убрать исходные рисунки
bench-about-drawings = Исходные рисунки остаются, даже если удалить правило, которое они изображают.
bench-new = Новый черновик
bench-facts = Цифр: { $digits } · Правил: { $rules }
bench-remove-question = Удалить черновик?
bench-about-drafts = Черновик хранится здесь с первого изменения.
workbench-effect = Свою, с любыми правилами
edit-puzzle = Изменить эту задачу
edit-puzzle-effect = Копию. Эта игра будет без зачёта
test-play = Проба
about-test-play = Эта проба не сохраняется и не учитывается. Карандаш ведёт назад.
share-elsewhere = SudokuPad
save-picture = Сохранить картинку
save-picture-effect = Файл SVG с правилами
picture-saved = Картинка сохранена.
picture-not-saved = Картинка не сохранена: { $cause }.
imported-drafts = Импортировано черновиков: { $count }.
draft-conflict = Решения нет: закрашенные условия противоречат друг другу. Проверьте их.
draft-change-sum = Решения нет. Вероятная опечатка { $number } из { $count }: сумма зоны с клеткой { $cell } — { $sum }, а не { $typed }.
clue-name-given = в клетке { $cell } (цифра { $digit })
clue-name-on-edge = { $name } между { $first } и { $last }
error-too-easy = у задачи уже одно решение, и она проще; уберите условие или выберите уровень полегче
error-not-completed = не нашлось цифр, дающих задачу такого уровня; попробуйте другой уровень
bench-rule =
    { $kind ->
        [Jigsaw] Области
        [NoBoxes] Без блоков
        [RisingDiagonal] Диагональ вверх
        [FallingDiagonal] Диагональ вниз
        [Windoku] Виндоку
        [DisjointGroups] Разнесённые группы
        [ExtraRegion] Доп. область
        [AntiKnight] Антиконь
        [AntiKing] Антикороль
        [NonConsecutive] Не подряд
        [Cage] Зона
        [ProductCage] Произведение
        [Clone] Клон
        [RowIndexer] Указатель строки
        [ColumnIndexer] Указатель столбца
        [Odd] Нечёт
        [Even] Чёт
        [Minimum] Минимум
        [Maximum] Максимум
        [Thermometer] Термо
        [SlowThermometer] Медленный термо
        [Whisper] Шёпот
        [Renban] Ренбан
        [Palindrome] Палиндром
        [RegionSum] Равные суммы
        [EntropicLine] Энтропия
        [ModularLine] Модульная
        [ParityLine] Чётность
        [Zipper] Молния
        [Nabner] Набнер
        [SameDifference] Равная разность
        [TenLine] Линия десяток
        [Lockout] Линия с ромбами
        [DoubleArrow] Двойная стрелка
        [Between] Между кружками
        [Arrow] Стрелка
        [WhiteDot] Белая точка
        [BlackDot] Чёрная точка
        [NegativeRatio] Все чёрные точки
        [Xv] XV
        [NegativeXv] Все X и V
        [Inequality] Неравенство
        [Quadruple] Квадрупль
        [LittleKiller] Малый киллер
        [Sandwich] Сэндвич
        [XSum] X-сумма
        [Skyscraper] Небоскрёбы
        [NumberedRoom] Номер комнаты
        [Candidates] Кандидаты
       *[other] { $kind }
    }
