### This translation was made by a language model, and corrections are welcome (see CONTRIBUTING.md).
###
### puzzle = sudoku
### game = jogo
### board, grid = tabuleiro, grade
### cell = célula
### row, column = linha, coluna
### line (a row or a column) = fileira
### box = bloco
### house = unidade
### region = região
### digit = dígito
### clue, given = pista
### hint = dica
### note = nota
### candidate = candidato
### to rule out = eliminar
### to see = ver
### single = único
### naked single, hidden single = candidato único, único oculto
### naked, hidden = nu, oculto
### pair, triple, quad = par, trio, quadra
### fish, fin = peixe, barbatana
### chain, loop = cadeia, ciclo
### strong link, weak link = elo forte, elo fraco
### forcing chain = cadeia forçada
### almost locked set = conjunto quase bloqueado (ALS)
### unique rectangle = retângulo único
### cage = gaiola
### run = sequência
### stall = impasse

## The language

language-name = Português
first-weekday = 7
language = Idioma · Language
language-not-loaded = Não foi possível baixar esse idioma. Verifique a conexão ou recarregue a página e depois escolha-o de novo.

## Shared words

cancel = Cancelar
close = Fechar
ok = OK
size = Tamanho
other-size = Outro tamanho
level = Nível
higher-level = Nível acima
solved = Feito
play = Jogar
tell-more = Explique mais
name = Sparkdoku
nothing-generated = Nenhum sudoku desse tipo foi encontrado. Tente de novo.
no-file-chosen = nenhum arquivo foi escolhido
menu = Menu
mistakes = Erros
pause = Pausa
undo = Desfazer
hint = Dica
nothing-selected = Tabuleiro, nenhuma célula selecionada
lesson = Lição
back = Voltar
export = Exportar
puzzle-refused = Não é possível jogar esse sudoku: { $reason }.
not-opened = Nada foi aberto: { $cause }.
choice-option = { $choice }: { $option }
figure = { $name } { $value }
size-name = { $side }×{ $side }
level-easy = Fácil
level-medium = Médio
level-hard = Difícil
level-expert = Expert
level-master = Mestre
level-extreme = Extremo
level-beyond = Extremo+
level-unrated = Sem nível
level-unchecked = Não conferido
cell-name = r{ $row }c{ $column }
cell-spoken = Linha { $row }, coluna { $column }
list-comma = { $first }, { $next }
cell-empty = vazia
previous-link = Elo anterior
next-link = Próximo elo
# [one] also covers 0, which takes the plural in everyday speech.
mistake-count =
    { $count ->
        [0] { $count } erros
        [one] { $count } erro
       *[other] { $count } erros
    }
per-cent = { $share }%
automatic-notes = Notas automáticas
kind = Tipo
kind-classic = Clássico
kind-mixed = Regras mistas
kind-fog = Névoa
kind-published = Regras próprias
variant-name =
    { $variant ->
        [killer] Killer
        [jigsaw] Irregular
        [diagonal] Diagonal
        [windoku] Windoku
        [thermo] Termômetro
        [arrow] Setas
        [kropki] Kropki
        [xv] XV
        [even-odd] Par-ímpar
        [anti-knight] Anticavalo
        [anti-king] Antirrei
        [non-consecutive] Não consecutivo
        [whispers] Sussurros
        [renban] Renban
        [sandwich] Sanduíche
        [full-kropki] Kropki completo
        [full-xv] XV completo
        [entropic] Entrópico
        [zipper] Zíper
        [region-sum] Somas iguais
        [palindrome] Palíndromo
        [between] Intervalo
        [quadruple] Quádrupla
        [x-sum] Soma X
        [skyscraper] Arranha-céu
        [fog] Névoa
       *[little-killer] Little Killer
    }
previous-kind = Tipo anterior
next-kind = Próximo tipo

## Backup

storage-warning = Guarde seus jogos
about-storage = Este navegador pode apagar seus jogos e estatísticas. O Safari faz isso após sete dias sem visita. Instale o Sparkdoku para mantê-los ou exporte uma cópia.
how-to-install = Para instalar, escolha Adicionar à Tela de Início, Adicionar ao Dock ou Instalar no menu do navegador. Depois, importe lá o arquivo exportado.
install = Instalar
export-too-large = passaria do limite de 256 MB, então remova antes alguns jogos inacabados
bad-game = jogo { $number }: { $cause }
exported = Seus jogos, estatísticas e ajustes foram exportados.
not-exported = Nada foi exportado: { $cause }.
imported =
    { $count ->
        [0] Todos os jogos desse arquivo já estão aqui.
        [one] { $count } jogo importado.
       *[other] { $count } jogos importados.
    }
settings-not-imported = Os ajustes do arquivo não foram importados, porque você já escolheu os seus aqui.
import-stopped = A importação parou por uma falha no armazenamento. Você pode tentar de novo sem risco.
not-imported = Nada foi importado: { $cause }.

## Cages

sum-heading =
    { $count ->
        [one] { $sum } em { $count } célula
       *[other] { $sum } em { $count } células
    }
sum-short = { $sum } em { $count }
no-cage-selected = Escolha uma gaiola e veja as combinações
selection-sum = Estas { $count } células somam { $sum }
selection-no-sum = Soma desconhecida nestas { $count } células
about-combinations = Aperte uma combinação para riscá-la.
cage-heading = Gaiola: { $sum }
diagonal-heading = Diagonal: { $sum }
arrow-heading = Seta até { $tip }
arrow-heading-with-sum = Seta até { $tip }: { $sum }
sandwich-row = Linha { $number }
sandwich-column = Coluna { $number }
sandwich-heading = { $line }: { $sum } entre o { $low } e o { $high }
empty-sandwich = O { $low } e o { $high } ficam lado a lado.
next-sum = Próxima soma aqui, mostrando { $number } de { $count }
no-combination = Nenhuma combinação cabe com os dígitos da grade.
no-combination-short = Nenhuma combinação cabe
many-combinations = Há combinações demais. Elas aparecem quando restarem { $count } ou menos.
many-combinations-short = Combinações demais
about-totals = Selecione linhas, colunas ou blocos inteiros para ver o total.
about-cages = Os dígitos de uma gaiola somam o número dela e não se repetem. Selecione gaiolas inteiras para ver o total.
strike-out = Riscar { $digits }
more-combinations = Mais combinações, página { $page } de { $count }

## Daily puzzles

next-daily = Próximo diário
daily = Diário
streak =
    { $days ->
        [0] Resolva um por dia e crie uma sequência.
        [one] Sua sequência é de { $days } dia.
       *[other] Sua sequência é de { $days } dias.
    }
calendar-month = { month-name } de { $year }
daily-date = { weekday-name }, { $day } de { month-name }
days-in-a-row =
    { $days ->
        [one] { $days } dia até agora
       *[other] { $days } dias seguidos
    }
continue-daily = Continuar
daily-solved-in = Feito em { $time }
days-solved-in = Dias feitos em { month-name }
dailies-solved = Diários resolvidos
calendar-day =
    { $begun ->
        [0] { weekday-name }, { $day } de { month-name }, resolvidos: { $solved }
       *[other] { weekday-name }, { $day } de { month-name }, resolvidos: { $solved }, em andamento: { $begun }
    }
play-today = Jogar o de hoje: { $level }
continue-today = Continuar o de hoje: { $level }
month-name =
    { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    }
weekday-name =
    { $weekday ->
        [1] segunda-feira
        [2] terça-feira
        [3] quarta-feira
        [4] quinta-feira
        [5] sexta-feira
        [6] sábado
       *[7] domingo
    }
weekday-short =
    { $weekday ->
        [1] seg
        [2] ter
        [3] qua
        [4] qui
        [5] sex
        [6] sáb
       *[7] dom
    }
previous-month = Mês anterior
next-month = Próximo mês
daily-variant = Variante do dia: { $kind }
short-link = Link curto
about-short-link = Este link não contém o sudoku, que está no servidor do SudokuPad.
download = Baixar de { $site }
downloading = Baixando de { $site }…

## Editor

editor = Digitar sudoku
blank = Vazia
clear = Limpar
solve = Resolver
hide = Ocultar
draft-replaced = Esta grade substituiu a que você estava digitando. Desfazer traz a sua de volta.
draft-brought-back = Este é um rascunho anterior. O outro também fica guardado: Desfazer passa por todos.
draft-not-imported = O rascunho de sudoku do arquivo ficou de fora, pois o editor já tem outro. Limpe o editor e importe de novo para obtê-lo.
next-fix = Outro
fix = Corrigir
draft-empty = Digite as pistas, linha por linha. Espaço ou 0 deixa a célula vazia.
draft-unique = Uma solução. O nível é { $level }.
draft-unique-beyond = Uma solução, mas exige tentativa e erro.
draft-unique-grading = Uma solução. Avaliando o nível…
draft-begun =
    { $clues ->
        [one] { $clues } pista até agora, e várias soluções.
       *[other] { $clues } pistas até agora, e várias soluções.
    }
draft-several = Várias soluções: as células sombreadas estão indefinidas. Uma pista pode estar faltando, errada ou fora do lugar.
draft-no-fix = Sem solução, e um engano só não explica isso.
draft-checking = Conferindo…
draft-change =
    Sem solução. Engano provável { $number } de { $count }:
    { $cell } é { $digit }, não { $typed }.
draft-change-several =
    Sem solução. Engano provável { $number } de { $count }: { $cell } pode ser { $digits }.
    Confira o original. Corrigir põe { $digit }, e Outro oferece mais.
draft-move =
    Sem solução. Engano provável { $number } de { $count }:
    o { $typed } de { $cell } deveria estar em { $to }.
draft-remove =
    Sem solução. Engano provável { $number } de { $count }:
    o { $typed } de { $cell } está errado ou sobrando.
draft-cell-slip = talvez um engano
draft-cell-undecided = indefinida
draft-cell-blank = vazia
draft-cell-region = região de { $cells }
photo = Foto
photo-spoken = A foto da grade
photo-doubts =
    { $count ->
        [one] Confira a célula com “?”.
       *[other] Confira as { $count } células com “?”.
    }
photo-other-grids = A imagem tem mais grades. A maior foi lida.
digit-kind = Este dígito
kind-clue = Pista
kind-entry = Meu dígito
next-doubt = Outro “?”
next-doubt-spoken = Próxima célula duvidosa
draft-cell-entry = seu dígito { $digit }
draft-cell-doubtful = talvez mal lida
tool = Traçar
tool-digits = Dígitos
tool-cages = Gaiolas
tool-regions = Regiões
diagonals = Diagonais
about-regions = Arrastar a partir de uma região a aumenta e tira células das outras. Não é preciso traçar a última região.
digit-keys = Teclas: Z para dígitos, X para gaiolas, C para regiões e V para diagonais.
cage-keys = Teclas: Shift e as setas traçam uma gaiola. Espaço vai à próxima célula livre, e Delete apaga a gaiola.
region-keys = Teclas: Shift e as setas traçam uma região. Espaço vai à próxima célula livre, e Delete apaga a região.
draft-no-cages = Arraste pelas células de uma gaiola e digite a soma.
draft-no-regions = Arraste pelas células de cada região.
draft-no-sum = Digite a soma da gaiola em { $cell }.
draft-impossible-sum =
    { $count ->
        [one] Gaiola em { $cell }: nenhum dígito vale { $sum }.
       *[other] Gaiola em { $cell }: não há { $count } dígitos diferentes que somem { $sum }.
    }
draft-wrong-total = As somas totalizam { $total }, mas precisam totalizar { $due }.
draft-in-pieces = O contorno em { $cell } está em vários pedaços. Apague-o e trace de novo.
draft-small-region = A região em { $cell } tem { $count } de suas { $side } células.
draft-no-region = Células ainda sem região: { $count }.
draft-uncaged =
    { $count ->
        [one] Várias soluções até agora. { $count } célula está sem gaiola.
       *[other] Várias soluções até agora. { $count } células estão sem gaiola.
    }
draft-variant-several = Várias soluções. Pode haver pista, contorno ou diagonal faltando, com erro ou fora do lugar.
draft-variant-unsolvable = Sem solução. Confira as pistas, as somas e os contornos.

## Command line

flags-about = Sudoku que termina em fogos de artifício. Sem opções, abre o jogo salvo
flag-size = Inicia um novo jogo deste tamanho: 4, 6, 8, 9, 10, 12 ou 16
flag-level = Inicia um novo jogo neste nível: easy, medium, hard, expert, master ou extreme
flag-variant = Inicia um novo jogo desta variante ou de uma mistura: killer, jigsaw, diagonal, windoku, thermo, arrow, kropki, xv, even-odd, anti-knight, anti-king, non-consecutive, whispers, renban, sandwich, little-killer, full-kropki, full-xv, entropic, zipper, region-sum, palindrome, between, quadruple, x-sum, skyscraper ou fog
flag-language = Muda o idioma do jogo, por exemplo para de ou ja
flag-seed = Inicia o jogo gerado por esta semente
flag-puzzle = Joga este sudoku, link ou coleção, dado como texto ou arquivo
flag-base-url = O endereço da página que os links compartilhados e os códigos QR abrem
flag-data-dir = Guarda os jogos e os ajustes aqui, e não na pasta de dados do sistema

## The board

working = Preparando o sudoku
about-help = Conferir, Desfazer erros e Revelar contam como ajuda, assim como completar mais de { $cells } células.
limit-title = Três erros
limit-body = Você ainda pode terminar este sudoku, mas o tempo não entrará no ranking.
go-on = Seguir sem rank
hints = Dicas
link-damaged = o link está corrompido
not-offered = Sudokus 4×4 e 6×6 só existem nos níveis fácil, médio e difícil.
not-generated = Nenhum sudoku foi criado: { $cause }.
variant-refused = Não é possível jogar esse sudoku: pelas regras que foram lidas, { $reason }.
forked = Este jogo também foi jogado em outra janela. As duas versões ficam em Meus jogos.
played-on-both = Este jogo também foi continuado aqui. O tabuleiro mostra a versão que você acabou de abrir, e a outra está em “{ games }”.
unranked = Sem rank
unranked-by-setting = Este jogo não entra mais no ranking, porque “{ show-mistakes }” revela mais do que quando você colocou seus dígitos.
time = Tempo
paused = Pausado
resume = Retomar
mode = Modo
redo = Refazer
erase = Apagar
more = Mais
game-damaged = os dados estão danificados
bad-rules = as regras dele são para outro tamanho
bad-move = a jogada { $number } não condiz com o sudoku
bad-puzzle = para o sudoku dele, { $reason }
kind-of-game = { $size } { $level }
kind-of-daily = Diário, { $day } { month-short }, { $puzzle }
kind-of-variant = { $kind }, { $level }
sized-variant = { $kind } { $size }
month-short =
    { $month ->
        [1] jan
        [2] fev
        [3] mar
        [4] abr
        [5] mai
        [6] jun
        [7] jul
        [8] ago
        [9] set
        [10] out
        [11] nov
       *[12] dez
    }
standing-automatic-notes = notas automáticas
standing-helped = com ajuda
standing-unranked = sem rank
paint-orange = laranja
paint-turquoise = turquesa
paint-green = verde
paint-yellow = amarelo
paint-violet = violeta
paint-pink = rosa
cell-in-fog = na névoa
paint-grey = cinza
paint-lime = verde-limão
paint-blue = azul
cell-given = pista
cell-notes = notas { $digits }
cell-corner-notes = notas de canto { $digits }
cell-centre-notes = notas de centro { $digits }
cell-note-colour = nota { $digit } em { $colour }
cell-wrong = errado
cell-clashing = em conflito
cells-selected = { $count } células selecionadas
status-daily = Diário, { $day } { month-short }
status-daily-unranked = { $day } { month-short }, sem rank
mistakes-of-limit = { $count }/{ $limit }
verdict-fine = Nada errado até agora
verdict-no-clash = Sem conflitos. A solução não é conhecida
verdict-wrong =
    { $count ->
        [one] { $count } dígito errado
       *[other] { $count } dígitos errados
    }
verdict-went-back =
    { $count ->
        [one] Recuou { $count } jogada
       *[other] Recuou { $count } jogadas
    }
verdict-erased =
    { $count ->
        [one] { $count } dígito errado apagado
       *[other] { $count } dígitos errados apagados
    }
verdict-full-but-wrong = Completo, mas ainda há erro
verdict-bookmarked = Marcado. Retorne pelo Mais
verdict-not-only-singles = Ainda não: falta um passo mais difícil
verdict-finish-blocked = Ainda não: há um dígito errado
verdict-already-right = Esse dígito está certo
status-notes-hidden = Notas ocultas
choose-note-to-colour = Aperte o dígito da nota a colorir
verdict-given-up = Você desistiu. Esta é a solução
mode-digit = Dígito
mode-notes = Notas
mode-corner = Canto
mode-centre = Centro
mode-colour = Cor
mode-pen = Caneta
key-spoken =
    { $remaining ->
        [0] { $symbol }, faltam { $remaining }
        [one] { $symbol }, falta { $remaining }
       *[other] { $symbol }, faltam { $remaining }
    }
key-remaining = mais { $count }
colour-the-cell = Célula
colour-a-note = Nota
colour-this-note = Nota { $digit }
more-notes = Notas
more-bookmark = Marcador
more-help = Ajuda
more-game = Este jogo
fill-notes = Anotar tudo
fill-notes-effect = Os dígitos que cabem em cada célula
check = Conferir
check-effect = Marca os dígitos errados
check-clashes-effect = Marca os números em conflito
go-back = Desfazer erros
go-back-effect = À última posição sem dígitos errados
restart = Reiniciar
restart-effect = Limpa o tabuleiro; o tempo segue
hide-notes = Ocultar notas
show-notes = Exibir notas
hide-notes-effect = Ficam guardadas enquanto ocultas
bookmark = Pôr marcador
bookmark-effect = Guarda esta posição
return = Ir ao marcador
return-effect = À posição marcada
reveal = Revelar
reveal-effect = Põe o dígito certo na célula selecionada
finish = Completar
finish-effect = Preenche o resto, se só faltar o mais simples
give-up = Desistir
give-up-effect = Mostra a solução
give-up-question = Desistir?
about-giving-up = Você verá a solução, e o jogo não contará como resolvido.
show-solution = Ver solução
keep-playing = Continuar
next-puzzle = Próximo jogo
result-faster = Foi { $gap } mais rápido que seu tempo habitual de { $usual }.
result-slower = Foi { $gap } mais lento que seu tempo habitual de { $usual }.
result-as-usual = Foi exatamente seu tempo habitual.
result-shared = Resolvi o Sparkdoku ({ $game }) em { $time }
hint-count =
    { $count ->
        [0] { $count } dicas
        [one] { $count } dica
       *[other] { $count } dicas
    }
result-solved-before = já jogado antes
result-given-up = sem vitória, pois você desistiu
result-unchecked = O tabuleiro está cheio e sem conflitos. O Sparkdoku não pôde conferir as regras próprias do autor.
result-first = O primeiro deste tipo
result-best = Seu melhor tempo, por { $gain }
result-streak = Sequência
result-setter-says = Mensagem de quem criou: “{ $message }”
attempts =
    { $count ->
        [0] Provando a solução e avaliando o nível
       *[other] Testando o sudoku { $count }
    }

## Help

about = Sobre
third-party = Licenças de terceiros
learn-the-rules = Aprender no 4×4
help = Ajuda
rule-fill = Preencha cada célula vazia com um dígito.
rule-no-repeat = Nenhum dígito se repete na linha, coluna ou bloco.
rule-one-solution = Sempre há exatamente uma solução.
help-row = { $action }: { $keys }
help-device = Jogar com
help-touch = Toque
help-keyboard = Teclado e mouse
help-digit-touch = Toque em uma célula e depois em um dígito do teclado. O mesmo dígito de novo o remove.
help-digit-first-touch = Toque em um dígito do teclado e depois em cada célula em que ele entra.
help-marks = Notas e cores
help-marks-touch = Escolha um modo acima do teclado e depois toque nas teclas.
help-select-several-touch = Arraste um dedo pelas células.
help-zoom-touch = Faça uma pinça no tabuleiro com dois dedos.
help-pan = Mover o tabuleiro ampliado
help-pan-touch = Arraste-o com dois dedos.
help-pan-keys = Arrastar com botão direito
help-double-tap = Toque duplo
help-double-tap-touch = Em um dígito, seleciona todos os iguais. Em uma célula com uma só nota, insere esse dígito.
help-long-press = Toque longo
help-long-press-touch = Só seleciona, então um dedo apoiado nunca insere um dígito.
help-pen-touch = Arraste entre centros ou cantos para um traço. Toque em uma célula para um círculo, e de novo para uma cruz.
help-selecting = Selecionar
help-writing = Escrever
help-game = O jogo
help-move = Mover
help-move-keys = Setas
help-select-several = Selecionar várias
help-select-several-keys = Arrastar, Shift ou Ctrl
help-select-equal = Selecionar iguais
help-select-equal-keys = Clique duplo
help-digit = Inserir dígito
help-digit-keys = Seu número ou letra
help-note = Nota
help-note-keys = Shift + dígito
help-centre-note = Nota de centro, se ativa
help-centre-note-keys = Ctrl + dígito
help-colour = Cor
help-colour-keys = Ctrl + Shift + 1–9
help-mode = Mudar modo
help-mode-keys = Espaço ou Z X C V
help-pen = Caneta, após ativá-la em Mais
help-pen-keys = B
help-pen-line = Traço entre células
help-pen-line-keys = Arrastar do centro ou Shift + seta
help-pen-diagonal = Diagonal
help-pen-diagonal-keys = Shift + Home, End, PgUp, PgDn
help-pen-edge = Traço em uma borda
help-pen-edge-keys = Arrastar de um canto ou Ctrl + seta
help-pen-circle = Círculo, cruz
help-pen-circle-keys = Clique na célula ou Enter
help-pen-edge-cross = Cruz em uma borda
help-pen-edge-cross-keys = Clique nela ou Ctrl + Shift + seta
help-erase = Apagar
help-erase-keys = Delete, Backspace ou 0
help-undo = Desfazer, refazer
help-undo-keys = Ctrl+Z, Ctrl+Y
help-hint = Dica
help-hint-keys = ?
help-zoom = Zoom
help-zoom-keys = Roda, pinça, + e −
help-rules = Regras da variante
help-rules-keys = R
help-pause = Pausa, novo jogo, mais
help-pause-keys = P, N, M
help-paste = Colar, abrir, copiar sudoku
help-paste-keys = Ctrl + V, O, C
help-mac = No Mac
help-mac-keys = Cmd + Z, V, O, C
help-buttons = Ir aos botões
help-buttons-keys = Tab
help-close = Fechar, desmarcar
help-close-keys = Esc
about-version = Sparkdoku { $version }, feito com Bevy, Hanabi e egui.
about-licence = É software livre, sob a licença MIT ou a Apache 2.0.
about-translations = As traduções do inglês foram feitas por um modelo de linguagem e podem ter erros.
help-colour-note = Colorir uma nota
help-colour-note-keys = V, V, o dígito, 1–9
help-only-note = Inserir a única nota

## Hints

searching = Procurando o passo mais fácil…
apply = Aplicar
list-and = { $first } e { $last }
list-and-more = { $first } e mais
hint-wrong-heading =
    { $count ->
        [one] Um dígito está errado
       *[other] { $count } dígitos estão errados
    }
hint-wrong =
    { $count ->
        [one] Nenhuma dedução é segura até que ele seja corrigido.
       *[other] Nenhuma dedução é segura até que eles sejam corrigidos.
    }
hint-look-again = Olhe de novo
hint-check-cells = Confira { $cells }.
hint-erase-heading = Apague para seguir
hint-erase = A solução é diferente em { $cells }.
hint-lost-note-heading = Falta uma nota
hint-lost-note = As notas de uma célula ficaram sem o dígito certo.
hint-check-notes = Confira as notas de { $cell }.
hint-restore-heading = Recoloque a nota
hint-restore = As notas de { $cell } ficaram sem o { $digit }, que é o dígito certo.
hint-stale-heading = Há notas desatualizadas
hint-stale = Faltam nelas candidatos eliminados por um dígito que já foi apagado. Use Aplicar para repô-los.
hint-no-step-heading = Nenhum passo a explicar
hint-no-step = Nenhum passo simples decorre das regras que o Sparkdoku pode usar aqui. Releia as regras do autor, ou continue para revelar um dígito.
hint-will-reveal = Olhe para { $cell }. A seguir, seu dígito será revelado.
hint-revealed = Na solução, { $cell } é { $digit }.
no-hints-unchecked = Este sudoku não tem dicas, porque veio sem solução e o Sparkdoku não conhece todas as suas regras.
hint-where-heading = Onde olhar
hint-which-digit =
    { $count ->
        [one] Observe { $cells }. Que dígito você pode colocar?
       *[other] O padrão está em { $cells }. Que dígito você pode colocar?
    }
hint-what-goes =
    { $count ->
        [one] Observe { $cells }. O que isso elimina?
       *[other] O padrão está em { $cells }. O que ele elimina?
    }
hint-link-number = Elo { $number } de { $count }
hint-stage-number = Dica { $number } de 3
hint-next-caption = Onde olhar agora

## Opening puzzles

open = Abrir
about-opening = Você também pode soltar um arquivo no tabuleiro.
text-too-large = o texto passa do limite de 16 MB para sudokus
collection = Coleção
next-unsolved = Próximo a fazer
solved-mark = ✓ feito
paste = Colar
paste-effect = Um sudoku, link ou imagem copiados
open-file = Abrir arquivo
open-file-effect = Um sudoku, uma coleção ou uma foto
take-photo = Tirar uma foto
take-photo-effect = De um sudoku no papel, até começado
reading-picture = Lendo a imagem. Ela não sai deste aparelho.
picture-no-grid = Nenhum sudoku foi encontrado na imagem. Tente uma que mostre a grade inteira, nítida e bem iluminada.
picture-other-size = A imagem mostra uma grade de { $rows }×{ $columns } células, e só 9×9 e 6×6 são lidas. Enquadre a grade inteira ou digite o sudoku.
picture-too-large = A imagem passa do limite de { $megapixels } megapixels e { $megabytes } MB. Recorte-a ou tire uma menor.
picture-damaged = A imagem está danificada ou é de um tipo que não pode ser lido aqui. Salve-a como PNG ou JPEG e tente de novo.
type-in = Digitar um
type-in-effect = Do papel, com aviso de enganos
collection-effect = A última lista que você abriu
puzzle-count =
    { $count ->
        [0] { $count } sudokus
        [one] { $count } sudoku
       *[other] { $count } sudokus
    }
unreadable-count =
    { $count ->
        [one] { $count } não pôde ser lido
       *[other] { $count } não puderam ser lidos
    }
collection-row = { $number }, { $puzzle } { $mark }
begun = iniciado
drawings-not-read = Atenção: { $warning }.

## My games

about-solved-games = Até 50 dos mais recentes são guardados. Escolha um jogo resolvido para analisar.
about-games = Um jogo que você deixar fica aqui se já tiver alguma jogada. O diário sempre fica.
no-unfinished-games = Nenhum jogo à espera. Comece um, e ele fica aqui até você terminar.
no-finished-games = Resolva um sudoku para revê-lo aqui, jogada a jogada.
remove = Remover
keep = Manter
games = Meus jogos
game-given-up = Desistiu
unfinished = Inacabado
finished = Encerrado
remove-question = Remover este jogo ({ $game })?
cells-left =
    { $count ->
        [0] faltam { $count } células
        [one] falta { $count } célula
       *[other] faltam { $count } células
    }
open-solved-game = Analisar
on-the-board = no tabuleiro
all-kinds = Todos

## New game

start = Iniciar
game-is-kept = O jogo atual fica guardado em Meus jogos.
new-game = Novo jogo
about-easy-4x4 = Oito pistas.
about-medium-4x4 = Seis pistas.
about-hard-4x4 = Quatro pistas, o mínimo possível.
about-easy = Basta percorrer a grade com os olhos.
about-medium = Exige candidatos únicos ou bloqueados.
about-hard = Exige pares, trios ou quadras.
about-expert = Exige peixes, wings ou retângulos.
about-master = Exige cadeias ou conjuntos quase bloqueados.
about-extreme = Exige cadeias forçadas.
about-easy-variant = Basta olhar uma marca por vez.
about-medium-variant = Exige notas e ver o que as marcas permitem.
about-hard-variant = Exige combinar várias marcas ou unidades.
about-expert-variant = Exige peixes, wings ou somas mais difíceis.
mix-kinds = Misturar
more-kinds = Mais tipos
about-mixing = Escolha até { $most } tipos.
mix-is-full = Uma mistura tem no máximo { $most } tipos; com mais, as marcas ficariam ilegíveis. Tire um primeiro.
about-mix = { $mix }: { $rules }
classic-rule = Nenhum dígito se repete na linha, coluna ou bloco.
variant-rule =
    { $variant ->
        [killer] Os dígitos de uma gaiola somam o número dela e não se repetem.
        [jigsaw] Regiões irregulares tomam o lugar dos blocos.
        [diagonal] As duas diagonais maiores também têm cada dígito uma vez.
        [windoku] As janelas sombreadas também têm cada dígito uma vez.
        [thermo] Os dígitos crescem ao longo do termômetro, a partir do bulbo.
        [arrow] A soma dos dígitos de uma seta é o dígito do seu círculo.
        [kropki] O ponto branco liga dígitos que diferem em 1, e o preto liga um dígito ao seu dobro.
        [xv] Dígitos com um X entre eles somam 10; com um V, somam 5.
        [even-odd] O quadrado cinza tem um dígito par, e o círculo cinza, um ímpar.
        [anti-knight] Células a um salto de cavalo do xadrez têm dígitos diferentes.
        [anti-king] Células que se tocam pelo canto têm dígitos diferentes.
        [non-consecutive] Células com um lado em comum nunca têm dígitos consecutivos.
        [whispers] Vizinhos numa linha verde diferem em pelo menos 5, ou 3 no 6×6.
        [renban] A linha roxa tem uma sequência de dígitos consecutivos, em qualquer ordem.
        [sandwich] O número de fora é a soma dos dígitos entre o menor e o maior da fileira.
        [full-kropki] O ponto branco liga dígitos que diferem em 1, e o preto liga um dígito ao seu dobro. Todos os pontos são mostrados.
        [full-xv] O X liga dígitos que somam 10, e o V, os que somam 5. Todos os X e V são mostrados.
        [entropic] Quaisquer três células seguidas de uma linha pêssego têm um dígito baixo, um médio e um alto.
        [zipper] Em uma linha lilás, duas células à mesma distância do ponto somam o dígito que está nele.
        [region-sum] { rule-text-RegionSum }
        [palindrome] { rule-text-Palindrome }
        [between] { rule-text-Between }
        [quadruple] { rule-text-Quadruple }
        [x-sum] { rule-text-XSum }
        [skyscraper] { rule-text-Skyscraper }
        [fog] A névoa esconde as marcas até que os dígitos certos a dissipem. Sem outras marcas, ela esconde um killer.
       *[little-killer] O número com seta é a soma da diagonal para a qual ela aponta.
    }

## The web page

page-description = Sudoku de 4×4 a 16×16 que termina em fogos de artifício.
page-canvas = Sudoku. As setas movem, os dígitos preenchem e Tab leva aos botões.
page-loading = Carregando…
page-starting = Iniciando…
page-controls = Controles
page-no-connection = Não foi possível carregar o Sparkdoku. Verifique a conexão.
page-not-loaded = Não foi possível carregar o Sparkdoku.
page-not-started = Não foi possível iniciar o Sparkdoku.
page-stopped = O Sparkdoku parou. Seu jogo está salvo.
page-retry = Tentar de novo
page-needs-javascript = O Sparkdoku precisa de JavaScript.
page-needs-simd = Este navegador é antigo demais para o Sparkdoku. Atualize-o: o Safari precisa da versão 16.4 ou mais nova.
page-clipboard-needs-https = o navegador só permite isso em páginas cujo endereço começa com https
page-no-converter = não foi possível baixar a parte do Sparkdoku que faz isso, então verifique a conexão e tente de novo
page-needs-webgl2 = Este navegador não consegue desenhar o Sparkdoku. Atualize-o ou ative a aceleração gráfica nos ajustes dele.
page-needs-webgpu = O Sparkdoku precisa de WebGPU, que este navegador não oferece.
want-pen = Caneta para traços, círculos e cruzes
erase-pen = Apagar traços
pen-circle = círculo em { $colour }
pen-cross = cruz em { $colour }
pen-line = traço em { $colour } { $direction }
pen-up = para cima
pen-up-right = para cima e para a direita
pen-right = para a direita
pen-down-right = para baixo e para a direita
pen-down = para baixo
pen-down-left = para baixo e para a esquerda
pen-left = para a esquerda
pen-up-left = para cima e para a esquerda
pen-edge-line = traço em { $colour } na { $edge }
pen-edge-cross = cruz em { $colour } na { $edge }
pen-top-edge = borda superior
pen-right-edge = borda direita
pen-bottom-edge = borda inferior
pen-left-edge = borda esquerda

## Practice

practice = Aprender
welcome = Novo no Sudoku? Veja as regras
no-thanks = Agora não
all-lessons = Ver lições
try-one = Praticar
try-again = De novo
another = Outro
skip = Pular
let-me-try = Quero tentar
answer = Resposta
list-or = { $first } ou { $next }
cell-candidates = candidatos { $digits }
the-rules = As regras
first-steps = Primeiros passos
rules-of-variants = A regra de cada tipo
more-techniques = Mais técnicas
start-lesson = Começar
continue-lesson = Continuar
so-many-of = { $number } de { $count }
learnt = aprendida
well-done = Muito bem
all-learnt = Tudo aprendido
all-learnt-text = Você concluiu todas as lições desta trilha. Cada uma tem mais exercícios quando você quiser.
step-of = Passo { $number } de { $count }
the-rule = A regra
the-idea = A ideia
an-example = Um exemplo
rules-rows = Este pequeno sudoku está resolvido. Cada linha tem 1, 2, 3 e 4, uma vez cada.
rules-columns = Cada coluna também tem cada dígito uma vez.
rules-boxes = E também cada bloco, que tem a borda grossa. Essas são todas as regras.
rules-goal = Preencha as células vazias sem repetir dígitos numa linha, coluna ou bloco. Você nunca precisa chutar.
rules-cell-names = Cada célula tem o nome da sua posição. Esta é { $cell }: linha { $row }, coluna { $column }.
look-at-candidates = { $nudge } Os dígitos pequenos são candidatos: o que ainda cabe numa célula. Só aparecem os que importam.
look-at-one-candidate = { $nudge } Um { $digit } pequeno marca cada célula onde ele ainda cabe. Os outros candidatos estão ocultos.
chain-key = Uma seta contínua diz “se não isto, então aquilo”, e uma tracejada, “se isto, então não aquilo”. Discos são tidos como verdadeiros, e anéis, como falsos.
task-finding-puzzle = Procurando um sudoku…
task-unproven = Certo, mas por outro motivo
right-anyway = Sim, é assim na solução. Todas as regras são cumpridas.
wrong-breaks-rule = Isso quebra a regra extra deste tabuleiro. { $rule }
wrong-leaves-nothing = Então qualquer dígito quebraria uma regra em { $other }.
wrong-leads-to-nothing = Ainda não quebra nenhuma regra. Mas, preenchendo o que decorre disso, qualquer dígito quebraria uma em { $other }.
finish-lesson = Concluir
lesson-learnt = Você aprendeu: { $name }
learnt-then-next = Jogue um sudoku que precise disso, ou siga para a próxima lição: { $next }.
play-puzzle = Jogar um
go-to-next-lesson = Próxima lição
rule-out = Eliminar
place = Colocar
to-practise = a praticar
start-here = Comece aqui, num 4×4
cost-stalls =
    { $stalls ->
        [one] Custou a você { $stalls } impasse
       *[other] Custou a você { $stalls } impasses
    }
cost-hints =
    { $hints ->
        [one] Custou a você { $hints } dica
       *[other] Custou a você { $hints } dicas
    }
cost-both =
    Custou a você { $stalls ->
        [one] { $stalls } impasse
       *[other] { $stalls } impasses
    } e { $hints ->
        [one] { $hints } dica
       *[other] { $hints } dicas
    }
task-finding = Procurando uma posição…
task-wrong = Não é isso
task-right = Certo
task-told = { $name }: a resposta
task-rules = Ache uma linha, coluna ou bloco com uma só célula vazia. Selecione-a e preencha.
task-rule-out = { $name }: selecione uma célula e aperte um dígito que a técnica elimina.
task-place = { $name }: selecione uma célula e aperte o dígito que vai nela.
lesson-caption = Lição · { $level }
rule-of-this-board = Este tabuleiro tem uma regra a mais. { $rule }
your-answer = Sua resposta
answer-placed = { $cell } é { $digit }?
answer-ruled-out = { $cell } não é { $digit }?
wrong-filled = { $cell } já tem seu dígito. Escolha uma célula vazia.
wrong-clash =
    { $house ->
        [row] Já há um { $digit } em { $peer }, na mesma linha.
        [column] Já há um { $digit } em { $peer }, na mesma coluna.
        [region] Já há um { $digit } em { $peer }, na mesma região.
        [rule] Já há um { $digit } em { $peer }, e as regras deste sudoku exigem que as duas células sejam diferentes.
       *[box] Já há um { $digit } em { $peer }, no mesmo bloco.
    }
wrong-no-candidate = O { $digit } não é candidato ali: um passo anterior o eliminou.
wrong-placed = { $cell } também pode ser { $others }, e na solução não é { $digit }.
wrong-ruled-out = O { $digit } é o dígito certo de { $cell }, então nada pode eliminá-lo.
wrong-other-technique = É verdade, mas a técnica que mostra isso é { $other }, e não { $technique }.
wrong-unproven = É verdade, mas a técnica { $technique } não mostra isso aqui.
variants = Variantes
learnt-of = { $learnt } de { $count } aprendidas
rule-of-variant = A regra do Sudoku { $kind }

## Review

review = Análise
replay = Replay
previous = Anterior
next = Próx.
plot = Dígitos certos ao longo do tempo
no-review = Esse jogo não está mais guardado, então não pode ser analisado.
previous-move = Jogada anterior
next-move = Próxima jogada
move-number = Jogada { $number } de { $count }
move-made = Jogada { $number } de { $count }: { $digit } em { $cells }
finding-number = { $number } de { $count }
review-examining = Analisando suas jogadas…
review-mistakes =
    { $count ->
        [0] Nenhum erro
        [one] { $count } erro (ponto vermelho)
       *[other] { $count } erros (pontos vermelhos)
    }
review-beyond-singles =
    { $count ->
        [0] Os únicos bastaram para todos os dígitos.
        [one] { $count } dígito exigiu mais que únicos (anel).
       *[other] { $count } dígitos exigiram mais que únicos (anéis).
    }
review-stalls =
    { $count ->
        [0] Você não teve nenhum impasse.
        [one] A faixa é seu impasse mais longo.
       *[other] As faixas são seus impasses mais longos.
    }
review-partial = As primeiras jogadas foram feitas em outro lugar e ficaram de fora.
review-drag = Arraste pelo gráfico para rever o jogo.
finding-stall = Um impasse de { $time }
finding-easiest-step = O passo mais fácil: { $technique }. { $reason }
finding-wrong-digit = Seu { $digit } em { $cell } estava errado. Durante a maior parte deste impasse, o tabuleiro não tinha solução.
finding-lost-note = Você tinha tirado a nota { $digit } de { $cell }, embora fosse o dígito certo. Suas notas não tinham solução.
finding-beyond-singles = O { $digit } em { $cell } exigiu mais que únicos
finding-hardest-step = O passo mais difícil antes dele: { $technique }. { $reason }
finding-mistake = Um erro: { $digit } em { $cell }
finding-clash =
    { $house ->
        [row] Já havia um { $digit } em { $peer }, na mesma linha.
        [column] Já havia um { $digit } em { $peer }, na mesma coluna.
        [region] Já havia um { $digit } em { $peer }, na mesma região.
        [rule] Já havia um { $digit } em { $peer }, e as regras deste sudoku exigem que as duas células sejam diferentes.
       *[box] Já havia um { $digit } em { $peer }, no mesmo bloco.
    }
finding-ruled-out = O que o eliminava: { $technique }. { $reason }
finding-guess = Nada simples o eliminava, nem mesmo um par ou um trio, então foi um chute.

## Settings

base-url = Endereço do jogo na web, para links e códigos QR
no-base-url = Nenhum: um código para colar
not-an-address = Um endereço começa com https:// e não tem espaços.
settings = Ajustes
show-mistakes = Mostrar erros
entry-order = Inserção de dígitos
sound = Som
no-sound = Esta cópia do Sparkdoku não tem som.
sudokupad-habits = Como no SudokuPad
about-sudokupad-habits = Notas de canto e centro, erros só ao conferir, e a caneta.
mistake-limit = Limite de três erros
remove-notes = Remover notas eliminadas
show-clock = Mostrar o relógio
note-style = Posição das notas
symbols = Símbolos em grades grandes
highlight-houses = Destacar linha, coluna e bloco
highlight-digits = Destacar dígitos iguais
highlight-notes = Destacar notas iguais
theme = Tema
high-contrast = Alto contraste
reduced-motion = Menos animações
interface-scale = Escala da interface
import = Importar
settings-play = Jogo
settings-notes = Notas
settings-input = Entrada
settings-look = Visual
settings-data = Dados
about-export = Exportar grava tudo em um arquivo.
about-import = Importar mescla um arquivo, sem apagar nada.
mistakes-at-once = Na hora
mistakes-only-clashes = Só conflitos
mistakes-on-check = Ao conferir
cell-first = Célula antes
digit-first = Dígito antes
notes-in-grid = Grade fixa
notes-in-corner-and-centre = Canto e centro
follow-system = Sistema
theme-light = Claro
theme-dark = Escuro
on = Sim
off = Não
volume-low = Baixo
volume-medium = Médio
volume-high = Alto
about-automatic-notes = As notas automáticas mostram todos os dígitos que cabem na célula e acompanham cada jogada. Esses jogos têm recordes à parte.
left-handed = Layout para canhotos
calculator-keypad = Teclado com 7, 8, 9 em cima
large-digits = Dígitos e notas maiores
colour-dashes = Traços para distinguir as cores
accent = Cor de destaque
accent-blue = Azul
accent-teal = Ciano
accent-green = Verde
accent-plum = Roxo

## Sharing and printing

share = Compartilhar
qr-code = Código QR
send = Enviar…
paper = Papel
puzzles = Sudokus: este e outros parecidos
per-page = Por página
solutions = Soluções no final
print-sheets = Folhas
print-book = Livro
print-title = Título
print-no-title = Sudoku
print-book-puzzles = Sudokus novos, do Fácil até este nível
large-print = Letra grande
print-progress = Sudokus criados: { $done } de { $count }
print-too-few =
    { $count ->
        [one] só foi encontrado { $count } sudoku desse tipo com solução diferente, então escolha menos
       *[other] só foram encontrados { $count } sudokus desse tipo com soluções diferentes, então escolha menos
    }
print-no-glyph = o caractere { $number } do título não pode ser impresso, então troque-o
print-no-font = não foi possível baixar a fonte para o título ou o nome do autor, então verifique a conexão
print-paused = O jogo está pausado. Retome-o para imprimir o sudoku.
save-pdf = Salvar em PDF
share-link = Link
share-hand-off = Transferir
share-text = Texto
share-print = Imprimir
clues-alone = Só as pistas
copy-puzzle = Copiar o sudoku
with-your-marks = Com seus dígitos e notas
copy-position = Copiar a posição
format-line = Linha
format-rows = Linhas
format-grid = Grade
format-pencil-marks = Candidatos
format-sdk = SDK
paper-letter = Carta
paper-a4 = A4
about-link = Abre este sudoku, sem as suas jogadas.
about-code = Este sudoku, para colar em qualquer Sparkdoku.
too-long-for-code = Este sudoku é grande demais para um código QR. Copie-o em vez disso.
about-hand-off = Continua este jogo em outro aparelho.
about-shortened = Para caber, o código QR omite as jogadas mais antigas: ainda dá para desfazer { $kept }.
about-shortened-code = Para caber, o código QR omite as jogadas mais antigas: ainda dá para desfazer { $kept }. A cópia tem todas.
copy-link = Copiar o link
copy-code = Copiar o código
copied = Copiado.
not-copied = Nada foi copiado: { $cause }.
not-shared = Nada foi enviado: { $cause }.
printed = O PDF está salvo, pronto para imprimir.
not-printed = Nenhum PDF foi salvo: { $cause }.
share-result = Compartilhar
result-copied = Copiado ✓
copy-sudokupad = Copiar link do SudokuPad
copy-sudokupad-effect = Para jogar este sudoku lá
format-cannot-hold = esse formato não comporta todo este sudoku, então copie um link do SudokuPad
copy-fpuzzles = Copiar link do f-puzzles
copy-fpuzzles-effect = Para editar este sudoku lá
copy-json = Copiar em JSON
copy-json-effect = No formato do f-puzzles, para programas

## Screen readers

spoken-region = região { $number }
spoken-cage =
    { $number ->
        [0] gaiola sem soma em { $cells }
       *[other] gaiola de soma { $number } em { $cells }
    }
spoken-shading =
    { $number ->
        [0] área sombreada de { $cells }
       *[other] área sombreada { $number } de { $cells }
    }
spoken-line = { $line } passando por { $cells }
spoken-diagonal = diagonal
spoken-thermometer = termômetro crescente
spoken-whisper = linha verde
spoken-renban = linha roxa
spoken-palindrome = linha cinza tracejada
spoken-between = linha com um círculo em cada ponta
spoken-region-sum = linha azul
spoken-slow-thermometer = termômetro lento a partir do bulbo
spoken-dutch-whisper = linha laranja
spoken-entropic = linha pêssego
spoken-modular = linha turquesa
spoken-parity = linha vermelha
spoken-zipper = linha lilás com um ponto no meio
spoken-nabner = linha amarela
spoken-same-difference = linha rosa
spoken-ten-line = linha cinza pontilhada
spoken-lockout = linha com um losango em cada ponta
spoken-double-arrow = seta dupla
spoken-product-cage = gaiola de produto { $number } em { $cells }
spoken-smaller = menor que { $cell }
spoken-larger = maior que { $cell }
spoken-row-indexer = célula verde, índice de linha
spoken-column-indexer = célula vermelha, índice de coluna
spoken-x-sum = soma X { $number } em um círculo, { $side }
spoken-skyscraper = arranha-céu { $number } em um quadrado, { $side }
spoken-numbered-room = sala numerada { $number } em um losango, { $side }
spoken-from-left = da esquerda
spoken-from-right = da direita
spoken-from-top = de cima
spoken-from-bottom = de baixo
spoken-arrow = seta que sai do círculo em { $circle } e passa por { $cells }
spoken-edge = { $sign } na direção de { $cell }
spoken-white-dot = ponto branco
spoken-black-dot = ponto preto
spoken-x = X
spoken-v = V
spoken-numbered = { $mark } com o número { $number }
spoken-odd = círculo cinza, ímpar
spoken-even = quadrado cinza, par
spoken-minimum = menor que as vizinhas
spoken-maximum = maior que as vizinhas
spoken-row-sandwich = soma do sanduíche { $sum } na linha
spoken-column-sandwich = soma do sanduíche { $sum } na coluna
spoken-diagonal-sum = diagonal de soma { $sum } passando por { $cells }
spoken-corner = círculo com { $digits } entre { $cells }
spoken-label = com o rótulo { $text }
spoken-candidates = um destes: { $digits }

## Statistics

played = Jogos
best = Melhor
no-figure = –
nothing-solved = { $group }: Resolva um destes e o tempo aparecerá aqui.
about-plot = Os anéis são jogos que não contam para estes tempos.
no-statistics = Resolva um sudoku, e seus tempos aparecem aqui.
of-games-begun =
    { $count ->
        [one] De { $count } iniciado
       *[other] De { $count } iniciados
    }
with-no-mistake = Sem erros
time-played = Tempo de jogo
total-minutes = { $minutes } min
total-hours = { $hours } h { $minutes } min
group-solved = Feitos: { $count }
group-best = melhor { $time }
usual-time-of = { $group }: seu tempo habitual é { $time }
faster-than-at-first = { $time } mais rápido que no início
latest-games = Últimos
statistics = Estatísticas
outcome-daily = diário
longest-streak = Maior sequência
day-count =
    { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    }
times-with = Tempos com
own-notes = Suas notas

## Files, storage and the window

clipboard-empty = não há texto nem imagem na área de transferência
newer-data = Alguns dados salvos são de um Sparkdoku mais novo. Eles foram deixados como estão.
from-newer = isso vem de um Sparkdoku mais novo
no-data-folder = este sistema não tem pasta de dados
no-local-storage = este navegador não deixa a página guardar nada
quota-full = o armazenamento do navegador para este site está cheio
browser-refused = o navegador não permitiu, então verifique as permissões deste site
disk-full = o disco está cheio
file-missing = o arquivo ou a pasta dele não existe
file-forbidden = o Sparkdoku não tem permissão para usar esse arquivo ou pasta
file-is-folder = isso é uma pasta, não um arquivo
clipboard-failed = não foi possível usar a área de transferência
device-failed = algo deu errado neste aparelho
file-too-large = o arquivo passa do limite de 256 MB
no-file-dialog = este sistema não tem um seletor de arquivos, então instale o zenity ou um portal de desktop como o xdg-desktop-portal-gtk
no-display = O Sparkdoku não encontrou uma tela onde abrir a janela; o sparkdoku-cli funciona sem tela.
no-gpu = O Sparkdoku não encontrou uma GPU utilizável: ele precisa de um driver para Vulkan, Metal ou DirectX 12.
no-keyboard-library = O Sparkdoku precisa da biblioteca de sistema libxkbcommon-x11 para abrir a janela.
render-failed = O Sparkdoku parou porque o dispositivo gráfico falhou. Seu jogo está salvo; abra o Sparkdoku de novo para continuar.
neither-file-nor-puzzle = esse arquivo não existe, e o texto não é um sudoku ({ $cause })
bad-parameter = O parâmetro “{ $name }” do link não foi usado: { $cause }.
not-one-of = esperava-se um destes: { $names }
not-a-number = esperava-se um número inteiro
storage-failed = Não é possível salvar seu jogo: { $cause }. Você pode continuar jogando.
save-set-aside = Não foi possível ler um arquivo salvo: { $cause }. Ele foi posto de lado, não apagado.
json-cut-short = o conteúdo está incompleto
json-foreign = não são dados do Sparkdoku
bad-interface-scale = a escala da interface não está entre 50 e 200
bad-volume = o volume passa de 100
puzzle-damaged = o sudoku está danificado ou incompleto
puzzle-too-large = o sudoku é grande demais para o Sparkdoku
plain-error-no-puzzle = não há nenhum sudoku aí
plain-error-needs-download = este link curto precisa ser baixado, então abra-o sozinho
plain-error-not-found = nenhum sudoku assim foi encontrado, tente de novo
plain-error-impossible = essas regras não combinam neste tamanho; tire uma
plain-error-mix-not-found = nenhum exige todas essas regras; tente de novo, ou escolha menos regras ou outro nível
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

rules = Regras
set-by = Criado por { $setter }
about-fog = A névoa esconde parte do sudoku. Os dígitos certos a dissipam.
about-recognised = Este sudoku veio sem solução. O Sparkdoku deduziu as regras dos desenhos e do texto, e elas dão exatamente uma.
about-unrated = O Sparkdoku conhece a solução do autor, mas não todas as regras. Os erros seguem essa solução, e uma dica às vezes só pode revelar um dígito.
about-unchecked = Este sudoku veio sem solução, e o Sparkdoku não conhece todas as suas regras. Ele mostra conflitos, mas não pode dar dicas nem conferir sua resposta.
base-rule =
    { $boxes ->
        [no] Cada linha e coluna tem cada dígito uma vez.
       *[yes] Cada linha, coluna e bloco tem cada dígito uma vez.
    }

## Lessons

idea-LastCell = Numa linha, coluna ou bloco com uma só célula vazia, falta um dígito. Conte a partir do 1 até achar o que falta e escreva-o. Após cada jogada, procure a próxima na mesma linha, coluna e bloco.
idea-HiddenSingle = Escolha um dígito e um bloco, linha ou coluna em que ele falte. Descarte cada célula vazia que já tenha o dígito em sua linha, coluna ou bloco. Se sobrar uma só célula, o dígito vai nela. Comece pelos dígitos que mais aparecem no tabuleiro.
idea-NakedSingle = Escolha uma célula vazia e descarte todos os dígitos da linha, da coluna e do bloco dela. Os que sobram são seus candidatos. Se sobrar só um, é ele. Tente as células onde se cruzam linhas e colunas bem cheias.
idea-Pointing = Quando todos os lugares de um dígito num bloco ficam na mesma fileira (linha ou coluna), o bloco porá o dígito nessa fileira. O resto dela, fora do bloco, não pode tê-lo. Procure duas ou três notas iguais alinhadas num bloco.
idea-Claiming = Quando todos os lugares de um dígito numa linha ou coluna ficam no mesmo bloco, essa fileira vai usar o dígito do bloco. O resto do bloco não pode tê-lo. É a ideia dos Candidatos Apontadores, vista a partir da fileira.
idea-NakedPair = Duas células de uma unidade (linha, coluna ou bloco) têm os mesmos dois candidatos e nenhum outro. Cada uma fica com um, seja qual for a ordem, então as outras células dessa unidade não podem ter nenhum dos dois.
idea-HiddenPair = Dois dígitos só cabem nas mesmas duas células de uma linha, coluna ou bloco. Eles precisam dessas células, então os outros candidatos delas saem. Para achar o par, conte os lugares de cada dígito.
idea-NakedTriple = Três células de uma linha, coluna ou bloco têm, juntas, só três candidatos. Elas usam os três, então as outras células dali os perdem. Nenhuma célula precisa ter os três: 12, 23 e 13 já servem.
idea-HiddenTriple = Três dígitos só cabem em três células de uma linha, coluna ou bloco. Eles precisam dessas células, então os outros candidatos delas saem. Liste os dígitos com dois ou três lugares e veja quais se limitam às mesmas células.
idea-NakedQuad = Quatro células de uma linha, coluna ou bloco têm, juntas, só quatro candidatos. Elas usam os quatro, então as outras células dali os perdem. Procure onde quase todas as células ainda estão vazias.
idea-HiddenQuad = Quatro dígitos só cabem em quatro células de uma linha, coluna ou bloco. Eles precisam dessas células, então os outros candidatos delas saem. A quadra se esconde onde quase todas as células estão vazias e cheias de notas.
idea-XWing = Em duas linhas, um dígito só cabe nas mesmas duas colunas. As linhas ficam com cantos opostos desse retângulo, então as duas colunas recebem o dígito ali, e ele sai das outras células delas. Linhas e colunas podem trocar de papel.
idea-RemotePair = Siga células com os mesmos dois candidatos, cada uma vendo a seguinte, isto é, na mesma linha, coluna ou bloco. Os dois dígitos se alternam. Células separadas por um número ímpar de passos têm um dígito cada, então uma célula que veja ambas não tem nenhum dos dois.
idea-Skyscraper = Um dígito tem dois lugares em cada uma de duas fileiras paralelas, e uma ponta de uma está alinhada com uma da outra. Essas duas não podem tê-lo ao mesmo tempo, então ele está numa das outras pontas, os topos. Ele sai de toda célula que veja os dois topos.
idea-TwoStringKite = Um dígito tem dois lugares numa linha e dois numa coluna, e um de cada fica no mesmo bloco. O bloco só permite um desses, então uma das pontas distantes tem o dígito. Ele sai da célula alinhada com as duas pontas distantes.
idea-TurbotFish = Ache duas unidades (linhas, colunas ou blocos) em que um dígito tenha só dois lugares, com um lugar de uma vendo um da outra. Esses não podem tê-lo ao mesmo tempo, então ele está numa das pontas distantes. Ele sai de toda célula que veja as duas pontas distantes.
idea-XyWing = Pegue três células com dois candidatos cada. O pivô é X ou Y e vê duas pinças: uma é X ou Z, e a outra, Y ou Z. Seja qual for o pivô, uma pinça vira Z. Então Z sai de toda célula que veja as duas pinças.
idea-XyzWing = O pivô é X, Y ou Z e vê uma célula que é X ou Z e outra que é Y ou Z. Uma das três tem de ser Z. Então Z sai de toda célula que veja as três, o que só ocorre no bloco do pivô.
idea-Swordfish = Em três linhas, um dígito só cabe dentro das mesmas três colunas. As linhas esgotam o dígito dessas colunas, então ele sai das outras células delas. Uma linha pode ter só dois dos três lugares. Linhas e colunas podem trocar de papel.
idea-WWing = Duas células são, ambas, X ou Z. Em alguma unidade, X tem só dois lugares, e cada um vê uma das células. Um desses lugares é X, o que faz a célula que ele vê virar Z. Então Z sai de toda célula que veja as duas.
idea-UniqueRectangle1 = Quatro células vazias em duas linhas, duas colunas e dois blocos não podem ser todas X ou Y: daria para trocar os dígitos, e o sudoku tem uma só solução. Se três cantos têm apenas X e Y, o quarto não é nenhum dos dois.
idea-UniqueRectangle2 = Um retângulo em dois blocos não pode ser todo de X e Y, ou haveria duas soluções. Se dois cantos vizinhos têm um mesmo e único candidato extra, e os outros não têm nenhum, ele está num dos dois. Ele sai de toda célula que veja ambos.
idea-UniqueRectangle4 = Um retângulo em dois blocos não pode ser todo de X e Y, ou haveria duas soluções. Dois cantos têm apenas X e Y. Se X tem de estar num dos outros dois, Y não pode estar em nenhum deles.
idea-UniqueRectangle3 = Um retângulo em dois blocos não pode ser todo de X e Y, então um dos seus dois cantos com candidatos extras fica com um extra. Conte esses extras como uma só célula. Se isso formar um par ou trio nu na unidade deles, as outras células perdem os dígitos desse par ou trio.
idea-UniqueRectangle5 = Um retângulo em dois blocos não pode ser todo de X e Y, ou haveria duas soluções. Se o único candidato extra é um mesmo dígito, em cantos opostos ou em três cantos, ele está num deles. Ele sai de toda célula que veja todos esses cantos.
idea-UniqueRectangle6 = Dois cantos opostos de um retângulo em dois blocos têm apenas X e Y. Nas duas linhas dele, ou nas duas colunas, X não cabe em nenhum outro lugar. Um X em qualquer dos outros cantos encheria os quatro de X e Y, o que dá duas soluções. Então X sai de ambos.
idea-HiddenRectangle = Um canto de um retângulo em dois blocos tem apenas X e Y. Na linha e na coluna do canto oposto, X só cabe no retângulo. Um Y nesse canto oposto encheria os quatro de X e Y, dando duas soluções. Então esse canto não é Y.
idea-BugPlusOne = Se toda célula vazia tivesse dois candidatos, cada um duas vezes em cada unidade, haveria duas soluções ou nenhuma. Quando uma única célula tem três, só o candidato a mais impede isso. Coloque o que aparece três vezes na linha dela.
idea-AvoidableRectangle = Um retângulo único também pode usar dígitos que você colocou. Se três cantos têm X e Y cruzados, e nenhum dos quatro é pista, o último canto não pode completar o padrão: daria para trocar os dois dígitos e obter uma segunda solução. Os dígitos colocados são os coloridos.
idea-FinnedXWing = É um X-Wing, mas uma das linhas tem um ou dois lugares a mais, a barbatana, no bloco de um canto. Ou a barbatana tem o dígito, ou o X-Wing funciona. O dígito sai das células que o X-Wing limparia e que também veem a barbatana inteira.
idea-SashimiXWing = É um X-Wing com barbatana sem o canto ao lado dela. Funciona do mesmo jeito: ou a barbatana tem o dígito, ou as duas colunas o recebem nestas linhas. O dígito sai das células dessas colunas, em outras linhas, que veem a barbatana inteira.
idea-EmptyRectangle = Num bloco, um dígito se limita a uma linha e uma coluna. Ache fora dele uma fileira com dois lugares para o dígito, um deles nessa linha. Se esse lugar tem o dígito, a coluna do bloco também tem; se não, quem tem é o lugar distante. Ele sai da célula que vê ambos.
idea-Jellyfish = Em quatro linhas, um dígito só cabe dentro das mesmas quatro colunas. As linhas esgotam o dígito dessas colunas, então ele sai das outras células delas. Observe um dígito que quase não foi colocado. Linhas e colunas podem trocar de papel.
idea-FinnedSwordfish = É um Swordfish, mas com lugares a mais num bloco: a barbatana. Ou a barbatana tem o dígito, ou o Swordfish funciona. O dígito sai das células que o Swordfish limparia e que também veem a barbatana inteira.
idea-SashimiSwordfish = É um Swordfish com barbatana em que a fileira dela só tem mais um lugar. Ou a barbatana tem o dígito, ou as três fileiras o esgotam em três fileiras que as cruzam. Fora do padrão, as células das fileiras transversais que veem a barbatana inteira perdem o dígito.
idea-WxyzWing = Três células de uma unidade têm, juntas, quatro candidatos. Uma quarta célula é X ou Z e vê todos os X delas. Se ela for X, as três ficam com três dígitos, e uma é Z. Então Z sai de toda célula que veja todos os Z das quatro.
idea-FinnedJellyfish = É um Jellyfish, mas com lugares a mais num bloco: a barbatana. Ou a barbatana tem o dígito, ou o Jellyfish funciona. O dígito sai das células que o Jellyfish limparia e que também veem a barbatana inteira.
idea-SashimiJellyfish = É um Jellyfish com barbatana em que a fileira dela só tem mais um lugar. Ou a barbatana tem o dígito, ou as quatro fileiras o esgotam em quatro fileiras que as cruzam. Fora do padrão, as células das fileiras transversais que veem a barbatana inteira perdem o dígito.
idea-SimpleColouring = Sempre que um dígito tiver só dois lugares numa unidade, dê a eles cores opostas e continue a partir daí. Uma das cores está toda certa. A cor que aparece duas vezes numa unidade é a errada, e uma célula que vê as duas cores perde o dígito.
idea-MultiColouring = Pinte dois grupos separados de um mesmo dígito, cada um com suas duas cores. Se uma cor de um vê uma cor do outro, uma das duas cores opostas tem de estar certa, e uma célula que vê as duas opostas perde o dígito. Uma cor que vê as duas cores do outro grupo está errada.
idea-XChain = Fique num só dígito. Um elo forte une os dois únicos lugares dele numa unidade: se um é falso, o outro é verdadeiro. Um elo fraco une lugares que se veem. Alterne-os, com elos fortes nas duas pontas, e uma das pontas será verdadeira. Uma célula que vê ambas perde o dígito.
idea-XyChain = Percorra células de dois candidatos, cada uma vendo a seguinte. Se a primeira não é Z, é o seu outro dígito, o que força a seguinte, e assim por diante. Se a última der Z, uma das pontas é Z de qualquer jeito. Z sai de toda célula que veja as duas pontas.
idea-Medusa = É a coloração com vários dígitos. Dê cores opostas aos dois candidatos de uma célula e aos dois lugares de um dígito numa unidade, e continue a partir daí. Uma das cores está toda certa. A cor que entra em conflito consigo mesma é a errada, e um candidato que as duas cores eliminam pode sair.
idea-InferenceChain = Una candidatos alternando elos fortes (se um é falso, o outro é verdadeiro) e elos fracos (não podem ser ambos verdadeiros), em células ou em unidades. Com elos fortes nas duas pontas, uma delas é verdadeira. Tudo o que ambas as pontas eliminam é falso.
idea-InferenceLoop = Uma cadeia de inferência cujas pontas se eliminam uma à outra se fecha num ciclo. Então cada elo fraco tem exatamente uma ponta verdadeira. Um elo numa célula tira os outros candidatos dela, e um elo numa unidade tira o dígito do resto dela.
idea-SueDeCoq = Pegue duas ou três células no cruzamento de um bloco com uma fileira. Junte células da fileira e células do bloco sem dígitos em comum, até haver tantas células quantos candidatos. Cada dígito é então usado uma vez, e por isso sai do resto da sua fileira ou do seu bloco.
idea-AlsXz = Um conjunto quase bloqueado é formado por células de uma unidade que têm, juntas, um candidato a mais que o número de células. Pegue dois conjuntos cujos X se vejam todos. Um deles tem de ficar sem X, e por isso contém todos os seus outros dígitos. Um dígito Z comum aos dois sai de toda célula que veja todos os Z deles.
idea-GroupedChain = É uma cadeia de inferência em que um passo é um grupo: os lugares de um dígito no cruzamento de um bloco com uma fileira, lidos como “ele está num destes”. Os grupos criam elos fortes onde parece haver lugares demais. Tudo o que ambas as pontas eliminam é falso.
idea-GroupedLoop = É um ciclo de inferência em que um passo é um grupo: os lugares de um dígito no cruzamento de um bloco com uma fileira. Cada elo fraco do ciclo tem exatamente uma ponta verdadeira, então tudo o que ambas as pontas de um elo desses eliminam é falso.
idea-AlsXyWing = É um XY-Wing feito de conjuntos quase bloqueados: células com um candidato a mais. O conjunto do meio não pode perder X para um lado e também Y para o outro, então um dos lados contém todos os seus dígitos restantes. O Z comum aos lados sai de toda célula que veja todos os Z deles.
idea-AlsChain = É uma série de conjuntos quase bloqueados: células com um candidato a mais. Se o primeiro não tem Z, fica com todos os seus outros dígitos, o que tira um do conjunto seguinte, e assim até o último, que então contém Z. Logo, Z sai de toda célula que veja todos os Z do primeiro e do último.
idea-CellForcing = Um dos candidatos de uma célula é verdadeiro. Suponha um de cada vez e siga seus elos fortes e fracos. Se todos os ramos chegam à mesma conclusão, ela vale seja qual for o candidato. Comece por uma célula com três.
idea-HouseForcing = Um dos lugares de um dígito numa linha, coluna ou bloco é verdadeiro. Suponha um de cada vez e siga seus elos fortes e fracos. Se todos os ramos chegam à mesma conclusão, ela vale seja qual for o lugar.
idea-DynamicContradiction = Suponha que um candidato seja verdadeiro, ou falso, e siga os únicos que isso cria, lembrando tudo o que você eliminou pelo caminho. Se algo resultar verdadeiro e falso ao mesmo tempo, a suposição estava errada.
idea-DynamicCellForcing = Suponha cada candidato de uma célula, um de cada vez. Cada ramo pode usar o que ele mesmo eliminou, e assim acha únicos que uma cadeia comum não acha. Tudo o que todos os ramos concluem é verdadeiro.
idea-DynamicHouseForcing = Suponha cada lugar de um dígito numa linha, coluna ou bloco, um de cada vez. Cada ramo pode usar o que ele mesmo eliminou, e assim acha únicos que uma cadeia comum não acha. Tudo o que todos os ramos concluem é verdadeiro.
idea-rule-Killer = Um contorno tracejado é uma gaiola. Os dígitos dela somam o número do canto, e nenhum se repete. Quando só faltar uma célula, subtraia as outras desse número: o que sobra é o último dígito.
idea-rule-Jigsaw = Não há blocos: no lugar deles, os contornos grossos marcam regiões. Cada linha, coluna e região tem cada dígito uma vez. Escolha um dígito e uma região e descarte as células cuja linha ou coluna já o tenha.
idea-rule-Diagonal = Cada uma das duas diagonais maiores tem cada dígito uma vez, como uma linha. Escolha um dígito que falte numa diagonal e descarte as células dela cuja linha, coluna ou bloco já tenha esse dígito.
idea-rule-Windoku = Uma janela sombreada tem cada dígito uma vez, como um bloco. Este tabuleiro pequeno tem uma janela, e o 9×9 tem quatro. Escolha um dígito que falte na janela e veja em quais células dela ele ainda cabe.
idea-rule-Thermo = Os dígitos crescem ao longo de um termômetro, do bulbo redondo até a ponta. Podem subir mais de 1 por vez. Assim, cada célula precisa deixar espaço para dígitos menores antes dela e maiores depois.
idea-rule-Arrow = A soma dos dígitos ao longo de uma seta é o dígito do seu círculo. Eles podem se repetir, se as outras regras deixarem. Quando só uma dessas células está vazia, a soma dá o dígito dela.
idea-rule-Kropki = Dígitos com um ponto branco entre eles diferem em 1. Com um ponto preto, um é o dobro do outro. Assim, um dígito ao lado de um ponto deixa no máximo dois para o outro lado. Uma borda sem ponto não diz nada.
idea-rule-Xv = Dígitos com um X entre eles somam 10; com um V, somam 5. Assim, o dígito de um lado dá o dígito do outro. Uma borda sem letra não diz nada.
idea-rule-EvenOdd = Um quadrado cinza tem um dígito par, e um círculo cinza, um ímpar. Ao procurar o lugar de um dígito ímpar, descarte também os quadrados. Para um dígito par, descarte os círculos.
idea-rule-AntiKnight = O cavalo do xadrez anda duas células numa direção e uma para o lado. Células separadas por um salto desses têm dígitos diferentes. Ao procurar o lugar de um dígito, descarte também as células a um salto de cavalo dele.
idea-rule-AntiKing = Células que se tocam pelo canto têm dígitos diferentes, mesmo estando em blocos diferentes. Ao procurar o lugar de um dígito, descarte também as células que encostam nele.
idea-rule-NonConsecutive = Células com um lado em comum nunca têm dígitos que diferem em 1. Assim, um 3 elimina o 2 e o 4 das células acima, abaixo e dos lados.
idea-rule-Whispers = Vizinhos numa linha verde são bem diferentes: a diferença é de pelo menos 3 neste tabuleiro e de pelo menos 5 no 9×9. Assim, um dígito na linha deixa poucas opções para a célula seguinte.
idea-rule-Renban = Uma linha roxa tem uma sequência de dígitos sem saltos, como 2, 3 e 4, em qualquer ordem. Assim, numa linha de três células, nenhum dígito difere de outro em mais de 2.
idea-rule-Sandwich = Um número fora da grade é a soma dos dígitos que ficam entre o menor e o maior dígito daquela linha ou coluna: 1 e 6 aqui, 1 e 9 no 9×9. A soma 0 põe esses dois lado a lado.
idea-rule-LittleKiller = Um número fora da grade é a soma da diagonal para a qual sua seta aponta. Os dígitos podem se repetir nela, se as outras regras deixarem. Quando só uma das células está vazia, a soma dá o dígito dela.
idea-rule-FullKropki = O ponto branco liga dígitos que diferem em 1, e o preto liga um dígito ao seu dobro. Todos os pontos são mostrados. Assim, uma borda sem ponto também é uma pista: ao lado de um 3, ela elimina 2, 4 e 6.
idea-rule-FullXv = O X liga dígitos que somam 10, e o V, os que somam 5. Todos os X e V são mostrados. Assim, uma borda sem letra também é uma pista: ao lado de um 4, ela elimina 1 e 6.
idea-rule-Entropic = Quaisquer três células seguidas de uma linha pêssego têm um dígito baixo, um médio e um alto. Aqui são 1 e 2, 3 e 4, e 5 e 6. No 9×9, cada grupo tem três dígitos. Assim, um dígito na linha tira seu grupo das duas células seguintes.
idea-rule-Zipper = Em uma linha lilás, duas células à mesma distância do ponto somam o dígito que está nele. Assim, o dígito do meio é o maior da linha. Com o meio e uma célula de um par, você tem a outra.
idea-rule-RegionSum = { rule-text-RegionSum } Some uma parte completa. Se outra parte tem só uma célula vazia, essa soma dá o dígito dela.
idea-rule-Palindrome = { rule-text-Palindrome } Assim, a primeira célula tem o mesmo dígito que a última, e a segunda, o mesmo que a penúltima. Um dígito em uma metade dá seu gêmeo na outra.
idea-rule-Between = { rule-text-Between } Assim, com 2 e 5 nos círculos, a linha só aceita 3 e 4. O menor e o maior dígito nunca ficam na linha.
idea-rule-Quadruple = { rule-text-Quadruple } A ordem é livre. Assim, um círculo com quatro dígitos não deixa lugar para outro.
idea-rule-XSum = { rule-text-XSum } Assim, um 3 na primeira célula indica que três células formam a soma, incluindo o 3. Uma soma pequena exige um primeiro dígito pequeno.
idea-rule-Skyscraper = { rule-text-Skyscraper } Pense nos dígitos como alturas de prédios. Onde se veem muitos, os primeiros têm de ser baixos.
idea-rule-Fog = A névoa esconde quase todo o sudoku. Um dígito certo a dissipa nas células ao redor, e um errado não dissipa nada. O que está à vista sempre permite mais um dígito, então nunca é preciso chutar. Aqui a névoa esconde gaiolas, cujos dígitos somam o número do canto.
idea-ExtraHouseSingle = Uma diagonal ou janela tem cada dígito uma vez, então examine-a como um bloco. Escolha um dígito que falte nela e descarte as células que veem esse dígito. Se sobrar uma, o dígito vai nela.
idea-LastCellOfASum = Quando só uma célula de uma gaiola, seta ou diagonal marcada está vazia, some as outras. O que falta para a soma é o dígito.
idea-PlacedPartner = Um dígito ao lado de um ponto, um X ou um V, ou numa linha verde, permite poucos dígitos na célula vizinha. Descubra quais e elimine o resto. Faça isso após cada jogada ao lado de uma marca.
idea-OneCombination = Algumas somas só podem ser feitas de um jeito: 3 em duas células é 1 e 2, e 24 em três é 7, 8 e 9. As células da gaiola não podem então ter outro dígito. Procure somas muito pequenas ou muito grandes e gaiolas já preenchidas em parte.
idea-ThermometerRange = Suba pelo termômetro: cada célula é maior que o menor candidato da anterior. Depois desça: cada uma é menor que o maior candidato da vizinha mais próxima da ponta. Os termômetros longos são os que mais perdem candidatos.
idea-RenbanReach = Uma linha roxa de quatro células abrange só quatro dígitos. Assim, com um 2 nela, não cabe nada acima de 5. Cada dígito colocado na linha reduz o alcance da sequência.
idea-SandwichEnds = Uma soma grande exige muitas células entre o 1 e o 9, e uma pequena permite poucas. Conte o mínimo e o máximo de células que dão a soma. Uma célula sem espaço para isso em nenhum dos lados não é 1 nem 9.
idea-HighAndLow = Vizinhos numa linha verde diferem em pelo menos 5, então o 5 nunca fica nela, e os dígitos baixos (1 a 4) se alternam com os altos (6 a 9). Sabendo se uma célula é alta ou baixa, você sabe o mesmo da linha toda.
idea-NoPartner = Cada candidato ao lado de um ponto ou marca parecida precisa de um candidato que combine com ele do outro lado. Teste um por um. O candidato que ficou sem parceiro é falso.
idea-LeastAndGreatest = Some os menores candidatos de todas as células de uma soma, menos uma. Essa célula não pode ser maior que o que sobra. Do mesmo modo, os maiores candidatos dão o limite mínimo dela.
idea-CageCombinations = Liste os conjuntos de dígitos que dão a soma de uma gaiola e risque os que não cabem nas células dela. Um candidato que não está em nenhum dos restantes é falso. No jogo, selecionar uma gaiola mostra a lista dela.
idea-RenbanRuns = Liste as sequências do tamanho de uma linha roxa e risque as que não cabem nas células dela. Um candidato que não está em nenhuma das restantes é falso.
idea-SandwichFilling = Com o 1 e o 9 colocados numa fileira, as células entre eles são uma gaiola cuja soma é o número de fora. Só os dígitos de 2 a 8 podem formá-la, e um candidato que não está em nenhum conjunto desses é falso.
idea-BetweenLine = Os dígitos de uma linha entre dois círculos são maiores que um círculo e menores que o outro. Assim, a linha nunca tem 1 nem 9, e a diferença entre os círculos tem de bastar para os dígitos dela.
idea-Quadruple = Os dígitos de um círculo branco têm de estar nas quatro células ao redor. Se só resta uma dessas células para um dígito, ele vai nela. Se os dígitos precisam de todas as células vazias, nada mais cabe nelas.
idea-GroupsInTurn = Dígitos baixos, médios e altos se alternam em uma linha pêssego, então o grupo se repete a cada três células. Um dígito colocado dá o grupo dessas células e o elimina das outras.
idea-GroupCandidates = Os candidatos de uma célula podem revelar seu grupo antes do dígito. Se ela não tem candidato baixo, a célula a três passos também não é baixa. Se só tem baixos, suas vizinhas na linha não são baixas.
idea-QuadrupleDigit = Cada dígito de um círculo branco fica em uma das quatro células ao redor. Procure os lugares que restam ali a um dígito. Uma célula que vê todos eles não pode tê-lo.
idea-XSumLength = O primeiro dígito conta as células de uma soma X. Para cada candidato, calcule a menor e a maior soma dessa quantidade de células. Se a pista fica fora delas, o candidato é falso.
idea-XSumCombinations = Quando o primeiro dígito de uma soma X é conhecido ou tem poucos candidatos, liste as combinações que dão a soma, como em uma gaiola. Um candidato que não está em nenhuma é falso.
idea-XSumCases = Suponha um a um os candidatos da primeira célula de uma soma X e veja como essa quantidade de células pode dar a soma. Um candidato que não cabe em nenhum caso é falso.
idea-SkyscraperHeight = Um prédio alto perto da pista esconde prédios demais. Com a pista 4, a primeira célula é no máximo 6, a segunda 7 e a terceira 8.
idea-SkyscraperView = Nada é visto atrás do 9. Se há poucas células vazias à frente dele, teste suas ordens e conte o que cada uma mostra. Um candidato que nunca dá o número da pista é falso.
idea-SkyscraperCases = Suponha um candidato na fileira de um arranha-céu e veja quantos dígitos podem ser vistos. Se nenhum preenchimento dá o número da pista, o candidato é falso.
idea-NeededDigit = Se um dígito está em todas as combinações de uma gaiola, ou em todas as sequências de uma linha roxa, ele tem de estar em algum lugar dela. Uma célula que vê todos esses lugares não pode tê-lo.
idea-CommonPeer = Restam dois ou três lugares para um dígito numa linha, coluna ou bloco. Uma célula de fora que vê todos eles não pode tê-lo. Neste tabuleiro, uma célula também vê as que estão a um salto de cavalo. Em outras variantes, pode ver por uma diagonal ou por uma gaiola.
idea-RuleOf45 = Cada linha, coluna e bloco soma 45. Some as gaiolas contidas num deles e subtraia de 45: o resto é a soma das células que sobram. Se, em vez disso, as gaiolas ultrapassam a borda, o que passa de 45 é a soma da parte de fora.
idea-SumCombinations = Numa seta ou diagonal marcada, teste as maneiras de formar a soma com os candidatos. Os dígitos podem se repetir, mas não em células que se veem. Um candidato que não entra em nenhuma dessas maneiras é falso.
idea-PartnerChain = Uma célula entre dois pontos precisa de um parceiro de cada lado. Se essas duas células se veem, os parceiros têm de ser diferentes. Um candidato que deixa só um mesmo dígito para as duas é falso.
idea-NoPlaceLeft = Suponha que um candidato seja o dígito certo de uma célula e veja o que isso elimina ao lado dela. Se algum dígito ficar sem lugar numa linha, coluna ou bloco, o candidato é falso.
idea-ConfinedDigit = Se todos os lugares de um dígito numa linha, coluna ou bloco ficam na mesma gaiola, ela tem esse dígito. Risque as combinações que não o têm e veja que candidatos saem com elas.
idea-LawOfLeftovers = Algumas linhas vizinhas e o mesmo número de regiões têm os mesmos dígitos. Assim, as células dessas regiões que ficam fora das linhas têm os mesmos dígitos que as células das linhas que são de outras regiões. Um dígito que falta a um grupo sai também do outro.
idea-SplitCage = A regra do 45 pode dar a soma da parte de uma gaiola que fica dentro de algumas linhas, colunas ou blocos. Subtraia isso do número da gaiola e você terá a soma da outra parte. Cada parte tem menos combinações que o todo.
idea-InniesAndOuties = Duas linhas somam 90, três somam 135, e o mesmo vale para colunas e blocos. Subtraia as gaiolas contidas nelas. As poucas células que sobram dentro (innies) ou que ficam para fora (outies) têm soma conhecida, como uma gaiola.
idea-SandwichCases = Teste cada par de lugares que o 1 e o 9 têm numa fileira e veja se as células entre eles podem dar a soma. Um candidato que não cabe em nenhum desses casos é falso.
idea-ExtraHouseSubset = Pares e trios funcionam onde quer que os dígitos não possam se repetir: numa diagonal, janela, gaiola ou linha traçada. Duas células dela com os mesmos dois candidatos tiram esses dígitos das demais.
idea-BlockedCombination = Suponha que uma gaiola tenha uma de suas combinações. Se isso tirar todos os candidatos de uma célula que vê a gaiola inteira, ou todas as combinações de uma gaiola vizinha, risque essa combinação.
idea-InnieOutieDifference = Quando algumas células sobram dentro de um grupo de linhas, colunas ou blocos e outras ficam para fora, a regra do 45 dá a diferença entre as somas delas. O mínimo e o máximo de um lado limitam então o outro.

## Printed sheets, books and worked solutions

sheet-title = Sudoku
sheet-puzzle = Sudoku { $number }
sheet-solution = Solução { $number }
sheet-level-name =
    { $level ->
        [easy] fácil
        [medium] médio
        [hard] difícil
        [expert] expert
        [master] mestre
        [extreme] extremo
       *[beyond] extremo+
    }
sheet-level = { $side }×{ $side } { $level }
sheet-already-solved = { $side }×{ $side } já resolvido
sheet-unrated = { $side }×{ $side } sem nível
sheet-rules-follow = As regras vêm depois desta página.
sheet-rules-of = Regras do sudoku { $number }
sheet-scan = Dica? Escaneie
sheet-name = Nome
sheet-date = Data
sheet-sentences = { $first } { $next }
sheet-list = { $first }, { $next }
book-count =
    { $count ->
        [one] { $count } sudoku
       *[other] { $count } sudokus
    }
book-contents = Sumário
book-puzzles = Sudokus { $first } a { $last }
book-answers = Respostas
book-section = { $kind }: { $level }
book-kind = { $name } { $side }×{ $side }
book-mix = { $first } + { $next }
book-assorted = Sudokus variados
book-variant = { variant-name }
book-rule =
    { $boxes ->
        [no] Preencha a grade de modo que cada linha e cada coluna tenha os dígitos de 1 a { $side }, uma vez cada.
       *[yes] Preencha a grade de modo que cada linha, cada coluna e cada bloco contornado tenha os dígitos de 1 a { $side }, uma vez cada.
    }
book-rule-of-symbols =
    { $boxes ->
        [none] Preencha a grade de modo que cada linha e cada coluna tenha cada símbolo uma vez.
        [no] Preencha a grade de modo que cada linha, cada coluna e cada área contornada tenha cada símbolo uma vez.
       *[yes] Preencha a grade de modo que cada linha, cada coluna e cada bloco contornado tenha cada símbolo uma vez.
    }
book-symbols = Os símbolos de uma grade { $side }×{ $side } são { $symbols }.
book-introduction = Introdução
book-levels = de { $first } a { $last }
book-example = Exemplo
book-example-solution = A solução
book-example-key = O nome de uma célula vem de sua linha e coluna: r2c3 fica na linha 2 e na coluna 3.
book-example-earlier = Os dígitos finos que estes passos não dão foram achados antes.
grey-rule-text-Whisper =
    { $values ->
        [usual] Vizinhos numa linha ondulada diferem em pelo menos { $value }.
       *[other] Vizinhos numa linha ondulada diferem em pelo menos o número dela, ou { $value } se não houver número.
    }
grey-rule-text-dutch-whisper = Vizinhos em uma linha com traços brancos, um sussurro holandês, diferem em pelo menos 4.
grey-rule-text-Renban = Uma linha hachurada tem uma sequência de dígitos consecutivos, em qualquer ordem.
grey-rule-text-RegionSum = As bordas dos blocos cortam uma linha oca em partes que têm todas a mesma soma.
grey-rule-text-EntropicLine = Quaisquer três células seguidas de uma linha com bolinhas brancas têm um dígito baixo (1 a { $third }), um médio e um alto ({ $high } a { $side }).
grey-rule-text-ModularLine = Quaisquer três células seguidas de uma linha com barras brancas têm dígitos que deixam três restos diferentes na divisão por 3.
grey-rule-text-ParityLine = Dígitos ímpares e pares se alternam em uma linha fina com travessas.
grey-rule-text-Zipper = Em uma linha dentada com um ponto no meio, duas células à mesma distância do ponto têm sempre a mesma soma. Se o ponto está em uma célula, ela contém a soma.
grey-rule-text-Nabner = Em toda uma linha de centro escuro, não há dois dígitos iguais nem consecutivos.
grey-rule-text-SameDifference = Todos os vizinhos em uma linha com traços escuros têm a mesma diferença. Cada linha tem a sua.
grey-rule-text-RowIndexer = O dígito de uma célula com barras nas laterais diz em que linha da sua coluna está o número da sua própria linha: um 4 em r1c3 põe um 1 em r4c3.
grey-rule-text-ColumnIndexer = O dígito de uma célula com barras em cima e embaixo diz em que coluna da sua linha está o número da sua própria coluna: um 4 em r3c1 põe um 1 em r3c4.
worked-title = Solução passo a passo
worked-key = O nome de uma célula vem de sua linha e coluna: r2c3 fica na linha 2 e na coluna 3. Os dígitos pequenos são candidatos, e os vermelhos são eliminados.
worked-step = Passo { $number }: { $title }
worked-run = Passos { $first } a { $last }
worked-singles = Únicos, nesta ordem: { $placements }.
worked-easier-steps = Passos mais fáceis dão estes dígitos, nesta ordem: { $placements }.
worked-easier-eliminations = Passos mais fáceis eliminam alguns candidatos.

## Solving steps
##
## Every name of a house or a rule brings its own "no" or "na": "na linha 4", "no ponto branco".
## So no preposition precedes one, and sentences use it as a place, or after "repare" or "com base".

step-cell = r{ $row }c{ $column }
step-rows =
    { $numbers-count ->
        [1] na linha { $numbers }
       *[other] nas linhas { $numbers }
    }
step-columns =
    { $numbers-count ->
        [1] na coluna { $numbers }
       *[other] nas colunas { $numbers }
    }
step-boxes =
    { $numbers-count ->
        [1] no bloco { $numbers }
       *[other] nos blocos { $numbers }
    }
step-list-comma = { $items }, { $next }
step-list-and = { $items } e { $next }
step-list-or-comma = { $items }, { $next }
step-list-or = { $items } ou { $next }
step-list-numbers = { $items } e { $next }
step-list-nor-comma = { $items }, nem { $next }
step-list-nor =
    { $items-count ->
        [1] { $items } nem { $next }
       *[other] { $items }, nem { $next }
    }
# Names carry their own "no" or "na".
step-contractions = { "" }

step-other-eliminations =
    { $others-count ->
        [0] { "" }
       *[other] ; { $others }
    }
# The verb agrees with the number of targets, so every reason that removes candidates refers to this.
step-elimination =
    { $targets-count ->
        [1] { $targets } não pode ser { step-none-removed }
       *[other] { $targets } não podem ser { step-none-removed }
    }
# Helper: what a negation covers.
step-none-removed =
    { $removed-count ->
        [1] { $removed }
       *[other] nem { $removed-negated }
    }
step-list-statements = { $items }; { $next }

step-title = { $technique } ({ $digits })
step-nudge-digit = Veja onde o { $digit } ainda cabe.
step-nudge-houses = Veja o que ainda cabe { $houses }.

## Links

# What is said of either end of a link, which is one cell or a group.
step-from-is =
    { $from-count ->
        [1] { $from } é { $from-digit }
       *[other] uma célula dentre { $from } é { $from-digit }
    }
step-from-is-not =
    { $from-count ->
        [1] { $from } não é { $from-digit }
       *[other] { $from } não são { $from-digit }
    }
step-to-is =
    { $to-count ->
        [1] { $to } é { $to-digit }
       *[other] uma célula dentre { $to } é { $to-digit }
    }
step-to-is-not =
    { $to-count ->
        [1] { $to } não é { $to-digit }
       *[other] { $to } não são { $to-digit }
    }
step-link-weak = Se { step-from-is }, { step-to-is-not }.
step-link-strong = Se { step-from-is-not }, { step-to-is }.
step-link-two-places = Se { step-from-is-not }, { step-to-is }, pois não há outro lugar para ele { $house }.
step-link-two-candidates = Se { $from } não é { $from-digit }, { $to } é { $to-digit }, seu único outro candidato.
step-link-earlier-links = Se { $from } não é { $from-digit }, { $to } é { $to-digit }, pois os elos anteriores eliminaram o resto.

## Classic techniques

step-last-cell =
    { $kind ->
        [row] A linha { $number } tem todos os dígitos menos o { $digit }, então { $cell } é { $digit }.
        [column] A coluna { $number } tem todos os dígitos menos o { $digit }, então { $cell } é { $digit }.
       *[box] O bloco { $number } tem todos os dígitos menos o { $digit }, então { $cell } é { $digit }.
    }
step-hidden-single = Só resta uma célula para o { $digit } { $house }, então { $cell } é { $digit }.
step-naked-single = Todos os dígitos menos o { $digit } estão eliminados de { $cell }, então { $cell } é { $digit }.
step-locked-candidates = O { $digit } { $first-house } só pode ficar em { $places }. Isso esgota o { $digit } { $second-house }, então { step-elimination }.
step-naked-subset = As células { $cells }, { $house }, só podem conter { $digits }. Elas esgotam esses dígitos, em alguma ordem, então { step-elimination }{ step-other-eliminations }.
step-hidden-subset = Os dígitos { $digits }, { $house }, só cabem em { $cells }. Não sobra espaço ali para outros dígitos, então { step-elimination }{ step-other-eliminations }.
step-fish = Os lugares do { $digit } { $bases } ficam todos { $covers }. Isso esgota o { $digit } { $covers }, então { step-elimination }.
step-finned-fish = Ou a barbatana, { $any-fin }, é { $digit }, ou os dígitos { $digit } { $bases } ficam todos { $covers } e esgotam o { $digit } ali. Uma célula { $covers } que veja { $fins } perde o { $digit } nos dois casos, então { step-elimination }.
step-turbot-fish = O { $digit } tem dois lugares { $first-house } e dois { $second-house }. Como { $joined } não podem ser ambas { $digit }, { $ends } tem de ser { $digit }. Isso o elimina de toda célula que veja as duas, então { step-elimination }.
step-empty-rectangle = O { $digit } { $line } fica em { $far } ou em { $near }. Se ficar em { $near }, o { $digit } { $box } é empurrado para { $places }, então { step-elimination }.
step-colour-wrap = Pelas unidades em que tem dois lugares, o { $digit } está ou em { $first }, ou em { $second }. Duas células do primeiro conjunto ficam na mesma unidade, então { step-elimination }.
step-colour-trap = Pelas unidades em que tem dois lugares, o { $digit } está ou em { $first }, ou em { $second }. Uma célula que veja os dois conjuntos o perde de qualquer jeito, então { step-elimination }.
step-multi-colour-wrap = Pelas unidades em que tem dois lugares, o { $digit } está ou em { $first }, ou em { $first-opposite }; e também ou em { $second }, ou em { $second-opposite }. O primeiro conjunto vê os dois últimos, então { step-elimination }.
step-multi-colour-trap = Pelas unidades em que tem dois lugares, o { $digit } está ou em { $first }, ou em { $first-opposite }; e também ou em { $second }, ou em { $second-opposite }. O primeiro e o terceiro conjunto se veem, o que torna verdadeiro o segundo ou o quarto. Uma célula que veja esses dois perde o dígito, então { step-elimination }.
step-xy-wing = { $pivot } é { $pivot-digits }. Se for { $x }, { $first } é { $z }; se for { $y }, { $second } é { $z }. Uma dessas células é sempre { $z }, o que o elimina de toda célula que veja todas elas, então { step-elimination }.
step-w-wing = { $ends } só podem ser { $digits }. Se ambas fossem { $x }, não haveria lugar para o { $x } { $house }. Uma delas é { $removed }, o que o elimina de toda célula que veja as duas, então { step-elimination }.
step-remote-pair = Os dígitos { $digits } se alternam numa cadeia: um fica em { $first }, e o outro, em { $second }. Uma célula que veja os dois conjuntos não pode ter nenhum desses dígitos, então { step-elimination }{ step-other-eliminations }.
step-rectangle-extras = Se { $corners } tivessem só { $pair }, daria para trocá-los e obter uma segunda solução. { $roof } tem de ser { $extras }, então { step-elimination }.
step-rectangle-subset = Se { $corners } tivessem só { $pair }, daria para trocá-los e obter uma segunda solução. { $roof } tem de ser { $extras }, o que, junto com { $subset }, esgota { $subset-digits }, então { step-elimination }{ step-other-eliminations }.
step-rectangle-confined = Se { $corners } tivessem só { $pair }, daria para trocá-los e obter uma segunda solução. O { $confined }, { $houses }, só cabe nessas células. Os dois dígitos ocupariam as quatro se { $example } fosse { $removed }, então { step-elimination }.
step-avoidable-rectangle = Nenhuma das células { $corners } é pista. Se elas tivessem só { $pair }, daria para trocá-los e obter uma segunda solução. { $roof } tem de ser { $extras }, então { step-elimination }.
step-bug = Sem o { $digit } em { $cell }, toda célula vazia teria dois candidatos, e todo dígito, dois lugares em cada unidade. Uma grade assim nunca tem solução única, então { $cell } é { $digit }.
step-chain = Se { step-from-is-not }, a cadeia mostra que { step-to-is }. Ou { step-from-is }, ou { step-to-is }. Os dois casos eliminam a mesma coisa, então { step-elimination }{ step-other-eliminations }.
step-chain-to-own-cell = Se { $cell } não é { $digit }, a cadeia mostra que, afinal, { $cell } é { $digit }. Então { $cell } é { $digit }.
step-chain-to-own-group = Se { $group } não são { $digit }, a cadeia mostra que, afinal, uma célula dentre { $group } é { $digit }, então { step-elimination }.
step-candidate = { $digit } em { $cell }
step-medusa-wrap = Os elos colorem dois conjuntos de candidatos, e um deles é todo verdadeiro: ou { $first }, ou { $second }. Dois candidatos do primeiro conjunto se excluem, então { step-elimination }{ step-other-eliminations }.
step-medusa-trap = Os elos colorem dois conjuntos de candidatos, e um deles é todo verdadeiro: ou { $first }, ou { $second }. Alguns candidatos são eliminados nos dois casos, então { step-elimination }{ step-other-eliminations }.
step-loop = A cadeia que parte de { $from } volta ao início. Num ciclo assim, cada elo fraco tem uma ponta verdadeira, então { step-elimination }{ step-other-eliminations }.
step-sue-de-coq = { $crossing } ficam tanto { $line } quanto { $box }. Com { $line-cells }, esgotam { $line-digits } na fileira e, com { $box-cells }, esgotam { $box-digits } { $kind ->
        [region] na região
       *[box] no bloco
    }, pois não sobra nenhum candidato. Então { step-elimination }{ step-other-eliminations }.
step-als-xz = O grupo A ({ $a-cells }, com { $a-digits }) e o grupo B ({ $b-cells }, com { $b-digits }) têm um dígito de sobra cada. O { $restricted } não pode estar em ambos. O grupo que ficar sem ele precisa de todos os seus outros dígitos, inclusive { $needed }, então { step-elimination }{ step-other-eliminations }.
step-als-xz-doubly-linked = O grupo A ({ $a-cells }, com { $a-digits }) e o grupo B ({ $b-cells }, com { $b-digits }) têm um dígito de sobra cada. Nenhum dos dígitos { $restricted } pode estar em ambos. Cada grupo perde um deles e precisa de todos os seus outros dígitos, então { step-elimination }{ step-other-eliminations }.
step-als-xy-wing = O grupo A ({ $a-cells }, com { $a-digits }), o grupo B ({ $b-cells }, com { $b-digits }) e o grupo C ({ $c-cells }, com { $c-digits }) têm um dígito de sobra cada. C contém o { $x }, que A então perde, ou o { $y }, que B então perde. Esse grupo precisa de todos os seus outros dígitos, inclusive { $needed }, então { step-elimination }{ step-other-eliminations }.
step-als-chain-first = Cada grupo aqui tem um dígito de sobra. Se faltar { $needed } ao grupo { $cells }, com { $digits }, ele precisa de todos os seus outros dígitos.
step-als-chain-next = Daí o grupo { $cells }, com { $digits }, perde { $lost } e precisa do resto.
step-als-chain = { $sets } O primeiro grupo ou o último contém o dígito, então { step-elimination }{ step-other-eliminations }.
step-cell-forcing-places = { $case-cells } tem de ser { $case-digits }. As cadeias seguem cada caso, e todas terminam igual, então { $cell } é { $digit }.
step-cell-forcing-removes = { $case-cells } tem de ser { $case-digits }. As cadeias seguem cada caso, e todas terminam igual, então { step-elimination }.
step-house-forcing-places = O { $case-digits } { $house } tem de ficar em { $case-cells }. As cadeias seguem cada caso, e todas terminam igual, então { $cell } é { $digit }.
step-house-forcing-removes = O { $case-digits } { $house } tem de ficar em { $case-cells }. As cadeias seguem cada caso, e todas terminam igual, então { step-elimination }.
step-contradiction-places = Suponha que { $cell } não seja { $digit }. As cadeias mostram que { $clash-cell } é { $clash-digit } e também que não é. Isso é impossível, então { $cell } é { $digit }.
step-contradiction-removes = Suponha que { $targets } seja { $removed }. As cadeias mostram que { $clash-cell } é { $clash-digit } e também que não é. Isso é impossível, então { step-elimination }.
step-trial-and-error = Nenhuma técnica que o Sparkdoku conhece se aplica aqui. Por tentativa e erro, só o { $digit } em { $cell } leva a uma solução, então { $cell } é { $digit }.

technique-LastCell = Última Célula
technique-HiddenSingle = Único Oculto
technique-NakedSingle = Candidato Único
technique-Pointing = Candidatos Apontadores
technique-Claiming = Redução Linha-Bloco
technique-NakedPair = Par Nu
technique-HiddenPair = Par Oculto
technique-NakedTriple = Trio Nu
technique-HiddenTriple = Trio Oculto
technique-NakedQuad = Quadra Nua
technique-HiddenQuad = Quadra Oculta
technique-XWing = X-Wing
technique-RemotePair = Par Remoto
technique-Skyscraper = Arranha-céu
technique-TwoStringKite = Pipa de Duas Cordas
technique-TurbotFish = Turbot Fish
technique-XyWing = XY-Wing
technique-XyzWing = XYZ-Wing
technique-Swordfish = Swordfish
technique-WWing = W-Wing
technique-UniqueRectangle1 = Retângulo Único 1
technique-UniqueRectangle2 = Retângulo Único 2
technique-UniqueRectangle4 = Retângulo Único 4
technique-UniqueRectangle3 = Retângulo Único 3
technique-UniqueRectangle5 = Retângulo Único 5
technique-UniqueRectangle6 = Retângulo Único 6
technique-HiddenRectangle = Retângulo Oculto
technique-BugPlusOne = BUG+1
technique-FinnedXWing = X-Wing com Barbatana
technique-SashimiXWing = X-Wing Sashimi
technique-EmptyRectangle = Retângulo Vazio
technique-Jellyfish = Jellyfish
technique-FinnedSwordfish = Swordfish com Barbatana
technique-SashimiSwordfish = Swordfish Sashimi
technique-WxyzWing = WXYZ-Wing
technique-FinnedJellyfish = Jellyfish com Barbatana
technique-SashimiJellyfish = Jellyfish Sashimi
technique-SimpleColouring = Coloração Simples
technique-XChain = Cadeia X
technique-XyChain = Cadeia XY
technique-InferenceChain = Cadeia de Inferência
technique-InferenceLoop = Ciclo de Inferência
technique-SueDeCoq = Sue de Coq
technique-AlsXz = ALS-XZ
technique-GroupedChain = Cadeia Agrupada
technique-GroupedLoop = Ciclo Agrupado
technique-AlsXyWing = ALS-XY-Wing
technique-CellForcing = Cadeia Forçada de Célula
technique-HouseForcing = Cadeia Forçada de Unidade
technique-DynamicContradiction = Contradição Dinâmica
technique-DynamicCellForcing = Cadeia Dinâmica de Célula
technique-DynamicHouseForcing = Cadeia Dinâmica de Unidade
technique-TrialAndError = Tentativa e Erro
technique-AvoidableRectangle = Retângulo Evitável
technique-MultiColouring = Multicoloração
technique-Medusa = Medusa 3D
technique-AlsChain = Cadeia ALS

## Hints for beginners

step-hint-box =
    { $position ->
        [top-left] no bloco superior esquerdo
        [top-middle] no bloco superior do meio
        [top-right] no bloco superior direito
        [middle-left] no bloco do meio à esquerda
        [middle-right] no bloco do meio à direita
        [bottom-left] no bloco inferior esquerdo
        [bottom-middle] no bloco inferior do meio
        [bottom-right] no bloco inferior direito
       *[centre] no bloco central
    }
step-hint-box-by-cells = no bloco de { $first } a { $last }
step-hint-nudge-last-cell = Procure a última célula vazia { $house }.
step-hint-nudge-hidden-single = Procure um dígito para o qual só resta um lugar { $house }.
step-hint-nudge-naked-single = Procure { $house } uma célula em que só caiba um dígito.
step-hint-nudge-pointing = Procure um dígito cujos lugares { $house } fiquem todos na mesma linha ou coluna.
step-hint-nudge-claiming =
    { $box ->
        [region] Procure um dígito cujos lugares { $house } fiquem todos na mesma região.
       *[box] Procure um dígito cujos lugares { $house } fiquem todos no mesmo bloco.
    }
step-hint-nudge-naked-subset =
    { $count ->
        [2] Procure { $house } duas células em que só caibam os mesmos dois dígitos.
        [3] Procure { $house } três células que, juntas, só tenham três dígitos possíveis.
       *[4] Procure { $house } quatro células que, juntas, só tenham quatro dígitos possíveis.
    }
step-hint-nudge-hidden-subset =
    { $count ->
        [2] Procure dois dígitos que só caibam nas mesmas duas células { $house }.
        [3] Procure três dígitos que, juntos, só tenham três lugares { $house }.
       *[4] Procure quatro dígitos que, juntos, só tenham quatro lugares { $house }.
    }
step-hint-reason = { $sentences }
step-hint-sentences = { $items } { $next }
step-list-paragraphs =
    { $items }
    { $next }
step-hint-last-cell = Só { $cell } está vazia { $house }, e só falta o { $digit }, então { $cell } é { $digit }.
step-hint-digit-plural = dígitos { $digit }
step-hint-must-go =
    { $digits-count ->
        [1] O { $digits } tem de ficar em algum lugar { $house }.
       *[other] Os dígitos { $digits } têm de ficar em algum lugar { $house }.
    }
step-hint-hidden-single =
    { $blockers-count ->
        [1] O { $digit } de { $blockers } bloqueia todas as células vazias dali, menos { $cell }, então { $cell } é { $digit }.
       *[other] Os { step-hint-digit-plural } de { $blockers } bloqueiam todas as células vazias dali, menos { $cell }, então { $cell } é { $digit }.
    }
step-hint-digit-blocked =
    { $blockers-count ->
        [0]
            { $cells-count ->
                [1] A única célula vazia ali é { $cells }.
               *[other] As únicas células vazias ali são { $cells }.
            }
        [1] O { $digit } de { $blockers } bloqueia todas as células vazias dali, menos { $cells }.
       *[other] Os { step-hint-digit-plural } de { $blockers } bloqueiam todas as células vazias dali, menos { $cells }.
    }
step-hint-only-cell-left = Então { $cell } é { $digit }.
step-hint-locked =
    { $cells-count ->
        [1] Logo, { $cells } é { $removed }. Só pode haver um { $removed } { $house }, então { step-elimination }.
        [2] Logo, { $cells } é { $removed }. As duas ficam { $house }, onde só pode haver um { $removed }, então { step-elimination }.
       *[other] Logo, { $cells } é { $removed }. Todas ficam { $house }, onde só pode haver um { $removed }, então { step-elimination }.
    }
step-hint-digits-around =
    { $houses ->
        [row] { $cell } não pode repetir um dígito de sua linha, que tem { $row }.
        [column] { $cell } não pode repetir um dígito de sua coluna, que tem { $column }.
        [box] { $cell } não pode repetir um dígito de seu bloco, que tem { $box }.
        [row-column] { $cell } não pode repetir um dígito de sua linha ou coluna. A linha tem { $row }. A coluna tem { $column }.
        [row-box] { $cell } não pode repetir um dígito de sua linha ou bloco. A linha tem { $row }. O bloco tem { $box }.
        [column-box] { $cell } não pode repetir um dígito de sua coluna ou bloco. A coluna tem { $column }. O bloco tem { $box }.
       *[all] { $cell } não pode repetir um dígito de sua linha, coluna ou bloco. A linha tem { $row }. A coluna tem { $column }. O bloco tem { $box }.
    }
step-hint-only-digit-left = Só sobra o { $digit }, então { $cell } é { $digit }.
step-hint-earlier =
    { $source ->
        [above] Como visto acima, { step-elimination }.
        [notes] Como mostram suas notas, { step-elimination }.
       *[earlier] { step-elimination }: isso já foi eliminado antes.
    }
step-hint-cause-locked = Os lugares do { $removed } { $house } ficam todos { $second-house }. Esse será o único { $removed } { $second-house }, então { step-elimination }.
step-hint-cause-naked-subset = { $cells } só podem ser { $digits }, então nenhuma outra célula { $house } pode ter esses dígitos: { step-elimination }.
step-hint-cause-hidden-subset = Os dígitos { $digits }, { $house }, só cabem em { $cells } e ocupam essas células, então { step-elimination }.
step-hint-when =
    { $source ->
        [above] acima
        [notes] nas suas notas
       *[earlier] antes
    }
step-hint-cells-limited =
    { $earlier-count ->
        [0] { $cells } só podem ser { $digits }: cada uma já tem todos os outros dígitos em sua linha, coluna ou bloco.
       *[other] { $cells } só podem ser { $digits }: os outros dígitos estão na linha, coluna ou bloco da célula, ou foram eliminados { step-hint-when }.
    }
step-hint-naked-subset =
    { $digits-count ->
        [2] Então cada uma fica com um, e as outras células { $house } não podem ter nenhum dos dois. { step-elimination }.
        [3] As três células precisam dos três dígitos, então nenhuma outra célula { $house } pode tê-los. { step-elimination }.
       *[4] As quatro células precisam dos quatro dígitos, então nenhuma outra célula { $house } pode tê-los. { step-elimination }.
    }
step-hint-digits-blocked =
    { $earlier-count ->
        [0]
            { $blockers-count ->
                [0] As únicas células vazias ali são { $cells }.
               *[other] Por causa dos mesmos dígitos em { $blockers }, ali eles só cabem em { $cells }.
            }
       *[other]
            { $blockers-count ->
                [0] Eles foram eliminados de { $earlier } { step-hint-when }, então sobram { $cells }.
               *[other] Por causa dos mesmos dígitos em { $blockers } e do que foi eliminado de { $earlier } { step-hint-when }, ali eles só cabem em { $cells }.
            }
    }
step-hint-digits-blocked-by-many =
    { $earlier-count ->
        [0] Eles só cabem em { $cells }: as outras células vazias dali já têm todos eles em sua linha, coluna ou bloco.
       *[other] Eles só cabem em { $cells }: as outras células vazias dali os têm em sua linha, coluna ou bloco, ou eles foram eliminados delas { step-hint-when }.
    }
step-hint-hidden-subset =
    { $digits-count ->
        [2] Os dois dígitos ocupam essas duas células, então { step-elimination }.
        [3] Os três dígitos ocupam essas três células, então { step-elimination }.
       *[4] Os quatro dígitos ocupam essas quatro células, então { step-elimination }.
    }
step-hint-next-last-cell = Depois, preencha a última célula vazia { $house }.
step-hint-next-digit = Depois, veja onde o { $digit } cabe { $house }.
step-hint-next-cell = Depois, veja que dígito sobra para { $cell }.
step-hint-next-house = Depois, veja o que ainda cabe { $house }.
step-hint-variant-must-go = O dígito { $digit } tem de ficar em algum lugar { $house }.
step-hint-variant-house =
    { $box ->
        [none] Pelas linhas e colunas, { step-elimination }.
        [region] Pelas linhas, colunas e regiões, { step-elimination }.
       *[box] Pelas linhas, colunas e blocos, { step-elimination }.
    }
step-hint-variant-peer = Com base { $rule } e no { $removed } de { $peer }, { step-elimination }.
step-hint-variant-sign = Com base { $rule }, essa célula não pode ser { step-none-removed }.
step-hint-variant-left = Não sobra outra opção, então { $cell } é { $digit }.
step-list-times = { $items }×{ $next }
step-turns =
    { $line ->
        [parity] Ímpares e pares se alternam { $rule }.
       *[other] Os grupos { $groups } se alternam { $rule }, e o grupo se repete a cada três células.
    }
step-group =
    { $name ->
        [low] baixo
        [middle] do grupo médio
        [high] alto
        [odd] ímpar
        [even] par
       *[other] do grupo { $digits }
    }
step-turns-known = { $turns } { $source } é { $digits }, um dígito { $group }, então { step-conclusion }.
step-turns-missing = { $turns } O dígito de { $source } não pode ser { $group }, então { step-conclusion }.
step-turns-needed = { $turns } Em { $source }, o dígito não pode ser { $group }. Esse grupo fica para { $targets }, então { step-conclusion }.
step-tie-order =
    { $relation ->
        [at-least] Com base { $rule }, não pode haver em { $partners } um dígito menor que o de { $source }.
       *[at-most] Com base { $rule }, não pode haver em { $partners } um dígito maior que o de { $source }.
    }
step-tie-index = Com base { $rule }, { $pointer } é { $place } se e somente se { $target } é { $sought }.
step-index-points = Com base { $rule }, o { $known } em { $source } diz que o { $digit } está na posição { $known }, então { $cell } é { $digit }.
step-index-found = Com base { $rule }, { $cell } dá a posição do { $known }. Ele está em { $source }, na posição { $digit }, então { $cell } é { $digit }.
step-nabner-sets =
    { $ways-count ->
        [0] Não há dois dígitos iguais nem consecutivos { $rule }. Um candidato só fica se as outras células puderem completar um conjunto assim, então { step-conclusion }.
       *[other] Não há dois dígitos iguais nem consecutivos { $rule }. Eles só podem ser { $ways }, então { step-conclusion }.
    }
step-same-difference =
    { $source-count ->
        [0] Todos os vizinhos { $rule } têm a mesma diferença, que só pode ser { $gaps }. Um candidato só fica se esses passos levarem dele às duas pontas, então { step-conclusion }.
       *[other] As células { $source }, { $rule }, diferem em { $gaps }, e os outros vizinhos também. Um candidato só fica se esses passos levarem dele às duas pontas, então { step-conclusion }.
    }
step-ten-runs =
    { $ways-count ->
        [0] Os dígitos { $rule } se dividem em trechos que somam { $total }. Com { $removed } em { $targets }, não dá para completar o trecho de modo que o resto também se divida, então { step-conclusion }.
       *[other] Os dígitos { $rule } se dividem em trechos que somam { $total }. Na ordem da linha, o trecho que passa por { $targets } só pode ser { $ways }, então { step-conclusion }.
    }
step-lockout-range =
    { $by ->
        [diamonds] Os losangos { $rule } diferem em pelo menos { $gap }. Seja o que for que { $source } tenham, o intervalo inclui { $digits }, então { step-conclusion }.
       *[room] Os losangos { $rule } diferem em pelo menos { $gap }. Todo intervalo de { $source } que deixa dígitos suficientes para a linha inclui { $digits }, então { step-conclusion }.
    }
step-lockout-diamond = Os dígitos { $rule } ficam fora do intervalo dos losangos. Com { $removed } em { $targets }, nenhum candidato de { $source } difere em pelo menos { $gap } e deixa dígitos suficientes para a linha, então { step-conclusion }.
step-x-sum-length =
    { $bound ->
        [most] Com base { $rule }, { $first } também diz quantas células são somadas. Com { $removed } ali, a soma é no máximo { $total }, então { step-conclusion }.
       *[least] Com base { $rule }, { $first } também diz quantas células são somadas. Com { $removed } ali, a soma é no mínimo { $total }, então { step-conclusion }.
    }
step-x-sum-sets = Com base { $rule }, { $first } também diz quantas células são somadas. Começando por ela, a soma só pode ser { $ways }, e os outros dígitos vêm depois, então { step-conclusion }.
step-x-sum-cases = Com base { $rule }, { $first } também diz quantas células são somadas. { step-by-example }
step-tried-x-sum = Se { $tried-cell } fosse { $tried }, os candidatos das outras células não completariam essa soma
step-skyscraper-one = Com base { $rule }, { $first } precisa esconder todos os outros. Só o { $most } faz isso, então { step-conclusion }.
step-skyscraper-height = Com base { $rule }, é preciso ver { $seen } dígitos crescentes. Para sobrarem maiores suficientes, { $first } é no máximo { $most }, e esse limite sobe 1 a cada célula, então { step-conclusion }.
step-skyscraper-view = Com base { $rule }, o número de dígitos vistos tem de ser { $seen }. Com { $removed } em { $targets }, os candidatos das outras células só dariam { $counts }, então { step-conclusion }.
step-product-demand =
    { $placed-count ->
        [0]
            { $count ->
                [1] O único dígito { $rule } é { $rest }.
               *[other] O produto dos { $count } dígitos { $rule } é { $rest }.
            }
       *[other]
            { $count ->
                [1] Tirando do produto { $placed }, { $rule }, sobra { $rest } para a última célula.
               *[other] Tirando do produto { $placed }, { $rule }, sobra { $rest } para as outras { $count } células.
            }
    }
step-product-last = { $demand } Não há outra célula vazia, então { $cell } é { $digit }.
step-product-factors =
    { $demand } Esse produto não é divisível por { $digits-count ->
        [1] { $digits }
       *[other] nenhum { $digits }
    }, então { step-conclusion }.
step-product-ways = { $demand } Isso só se consegue com { $ways }, então { step-conclusion }.
step-product-tried =
    { $ways-count ->
        [0] { $demand } { step-by-example }
       *[other] { $demand } Isso só se consegue com { $ways }. { step-by-example }
    }
step-tried-product =
    { $divides ->
        [no] Se { $tried-cell } fosse { $tried }, não sobraria um número inteiro para { $cells }
       *[yes] Se { $tried-cell } fosse { $tried }, sobraria { $rest } para { $cells }, e os dígitos que cabem ali não dão esse produto
    }
technique-Indexing = Indexação
technique-GroupsInTurn = Grupos Alternados
technique-Factors = Divisores
technique-SkyscraperHeight = Altura do Arranha-céu
technique-XSumLength = Comprimento da Soma X
technique-GroupCandidates = Candidatos do Grupo
technique-ProductCombinations = Combinações do Produto
technique-NabnerSets = Conjuntos Nabner
technique-SameDifference = Mesma Diferença
technique-TenRuns = Trechos de Dez
technique-LockoutRange = Intervalo Excluído
technique-XSumCombinations = Combinações da Soma X
technique-SkyscraperView = Vista do Arranha-céu
technique-XSumCases = Casos da Soma X
technique-SkyscraperCases = Casos do Arranha-céu

## The rules of variants

rule-name-Jigsaw = nas regiões
rule-text-Jigsaw = Cada região contornada tem cada dígito uma vez, no lugar dos blocos comuns.
rule-name-NoBoxes = nas linhas e colunas
rule-text-NoBoxes = Não há blocos.
rule-name-RisingDiagonal = na diagonal ascendente
rule-text-RisingDiagonal = A diagonal do canto inferior esquerdo ao superior direito tem cada dígito uma vez.
rule-name-FallingDiagonal = na diagonal descendente
rule-text-FallingDiagonal = A diagonal do canto superior esquerdo ao inferior direito tem cada dígito uma vez.
rule-text-both-diagonals = Cada uma das duas diagonais maiores tem cada dígito uma vez.
rule-name-Windoku =
    { $row ->
        [1] na janela oculta que começa em { $first }
       *[other]
            { $column ->
                [1] na janela oculta que começa em { $first }
               *[other] na janela de { $first }
            }
    }
rule-text-Windoku = Cada janela sombreada tem cada dígito uma vez.
rule-name-DisjointGroups = no grupo disjunto de { $first }
rule-text-DisjointGroups = Células na mesma posição de seus blocos têm dígitos diferentes.
rule-name-ExtraRegion = na região sombreada de { $first }
rule-text-ExtraRegion = Nenhum dígito se repete numa região sombreada.
rule-name-AntiKnight = na regra anticavalo
rule-text-AntiKnight = Células separadas por um salto de cavalo do xadrez têm dígitos diferentes.
rule-name-AntiKing = na regra antirrei
rule-text-AntiKing = Células que se tocam pelo canto têm dígitos diferentes.
rule-name-NonConsecutive = na regra dos não consecutivos
rule-text-NonConsecutive =
    { $dots ->
        [0] Células com um lado em comum não têm dígitos consecutivos.
       *[other] Células com um lado em comum, sem ponto nele, não têm dígitos consecutivos.
    }
rule-name-Cage =
    { $value ->
        [0] na gaiola de { $first }
       *[other] na gaiola de soma { $value } em { $first }
    }
rule-text-Cage =
    { $bare ->
        [0] Os dígitos de uma gaiola somam o número dela e não se repetem.
       *[other] Os dígitos de uma gaiola não se repetem e somam o número dela, se houver.
    }
rule-name-Clone = no clone de { $first }
rule-text-Clone = Áreas sombreadas com o mesmo número têm os mesmos dígitos nas mesmas posições.
rule-name-Odd = no círculo cinza de { $first }
rule-text-Odd = Um círculo cinza tem um dígito ímpar.
rule-name-Even = no quadrado cinza de { $first }
rule-text-Even = Um quadrado cinza tem um dígito par.
rule-name-Minimum = na marca de mínimo de { $first }
rule-text-Minimum = Uma célula com pontas de seta para dentro é menor que suas vizinhas sem marca.
rule-name-Maximum = na marca de máximo de { $first }
rule-text-Maximum = Uma célula com pontas de seta para fora é maior que suas vizinhas sem marca.
rule-name-Thermometer = no termômetro de { $first } a { $last }
rule-text-Thermometer = Os dígitos crescem ao longo do termômetro, a partir do bulbo.
rule-name-Whisper = na linha de sussurro de { $first } a { $last }
rule-text-Whisper =
    { $values ->
        [usual] Vizinhos numa linha verde diferem em pelo menos { $value }.
       *[other] Vizinhos numa linha verde diferem em pelo menos o número dela, ou { $value } se não houver número.
    }
rule-name-Renban = no renban de { $first } a { $last }
rule-text-Renban = Uma linha roxa tem uma sequência de dígitos consecutivos, em qualquer ordem.
rule-name-Palindrome = no palíndromo de { $first } a { $last }
rule-text-Palindrome = Uma linha cinza tracejada se lê igual nos dois sentidos.
rule-name-RegionSum = na linha de somas iguais de { $first } a { $last }
rule-text-RegionSum = As bordas dos blocos cortam uma linha azul em partes que têm todas a mesma soma.
rule-name-Between = na linha de intervalo de { $first } a { $last }
rule-text-Between = Os dígitos de uma linha que liga dois círculos têm valores entre os dígitos desses círculos.
rule-name-Arrow = na seta de { $first } a { $last }
rule-text-Arrow =
    { $values ->
        [usual] Os dígitos de uma seta têm como soma o dígito do círculo dela e podem se repetir.
       *[other] Os dígitos de uma seta têm como soma o número do círculo ou da cápsula dela e podem se repetir. A cápsula se lê para a direita ou para baixo.
    }
rule-name-WhiteDot = no ponto branco
rule-text-WhiteDot =
    { $values ->
        [usual] Dígitos com um ponto branco entre eles diferem em 1.
       *[other] A diferença entre dígitos ligados por um ponto branco é o número dele, ou 1 se não houver número.
    }
rule-name-BlackDot = no ponto preto
rule-text-BlackDot =
    { $values ->
        [usual] De dois dígitos com um ponto preto entre eles, um é o dobro do outro.
       *[other] A razão entre dígitos ligados por um ponto preto é o número dele, ou 2 se não houver número.
    }
rule-name-NegativeRatio = na ausência de ponto
rule-text-NegativeRatio = Vizinhos sem ponto entre eles não têm a razão de um ponto preto, que é 2, salvo indicação em contrário.
rule-text-no-double = Se não há ponto entre dois vizinhos, nenhum é o dobro do outro.
rule-name-Xv =
    { $value ->
        [5] no V
       *[other] no X
    }
rule-text-Xv = Dígitos com um X entre eles somam 10; com um V, somam 5.
rule-text-unmarked-pairs = Nem todos os pares assim estão marcados.
rule-name-NegativeXv = na ausência de X ou V
rule-text-NegativeXv = Vizinhos sem X nem V entre eles não somam 10 nem 5.
rule-name-Quadruple = no círculo do canto entre { $first } e { $last }
rule-text-Quadruple = Os dígitos de um círculo branco aparecem nas quatro células ao redor, pelo menos tantas vezes quanto no círculo.
rule-name-LittleKiller = na diagonal de soma { $value } de { $first } a { $last }
rule-text-LittleKiller = Um número com seta é a soma da diagonal para a qual ela aponta. Os dígitos podem se repetir ali.
rule-name-Sandwich =
    { $line ->
        [row] no sanduíche de soma { $value } da linha { $row }
       *[column] no sanduíche de soma { $value } da coluna { $column }
    }
rule-text-Sandwich = Um número ao lado de uma linha ou coluna é a soma dos dígitos que ficam entre o 1 e o { $side } dela.
rule-name-SlowThermometer = no termômetro lento de { $first } a { $last }
rule-text-SlowThermometer = Em um termômetro lento, de bulbo vazado, os dígitos sobem ou se mantêm a partir do bulbo.
rule-text-dutch-whisper = Vizinhos em uma linha laranja, um sussurro holandês, diferem em pelo menos 4.
rule-name-EntropicLine = na linha entrópica de { $first } a { $last }
rule-text-EntropicLine = Quaisquer três células seguidas de uma linha pêssego têm um dígito baixo (1 a { $third }), um médio e um alto ({ $high } a { $side }).
rule-name-ModularLine = na linha modular de { $first } a { $last }
rule-text-ModularLine = Quaisquer três células seguidas de uma linha turquesa têm dígitos que deixam três restos diferentes na divisão por 3.
rule-name-ParityLine = na linha de paridade de { $first } a { $last }
rule-text-ParityLine = Dígitos ímpares e pares se alternam em uma linha vermelha.
rule-name-Zipper = no zíper de { $first } a { $last }
rule-text-Zipper = Em uma linha lilás com um ponto no meio, duas células à mesma distância do ponto têm sempre a mesma soma. Se o ponto está em uma célula, ela contém a soma.
rule-name-Nabner = na linha nabner de { $first } a { $last }
rule-text-Nabner = Em toda uma linha amarela, não há dois dígitos iguais nem consecutivos.
rule-name-SameDifference = na linha de mesma diferença de { $first } a { $last }
rule-text-SameDifference = Todos os vizinhos em uma linha rosa têm a mesma diferença. Cada linha tem a sua.
rule-name-TenLine = na linha de dez de { $first } a { $last }
rule-text-TenLine =
    { $values ->
        [usual] Uma linha cinza pontilhada se divide em trechos que somam 10.
       *[other] Uma linha cinza pontilhada se divide em trechos que somam o seu número, ou 10 se não tiver.
    }
rule-name-Lockout = na linha de exclusão de { $first } a { $last }
rule-text-Lockout =
    { $values ->
        [usual] Os losangos nas pontas de uma linha diferem em pelo menos { $value }. Cada dígito da linha é menor que ambos ou maior que ambos.
       *[other] Os losangos nas pontas de uma linha diferem em pelo menos o número dela, ou { $value } se não tiver. Cada dígito da linha é menor que ambos ou maior que ambos.
    }
rule-name-DoubleArrow = na seta dupla de { $first } a { $last }
rule-text-DoubleArrow = Os dígitos de uma seta dupla têm a mesma soma que os dos dois círculos nas suas pontas.
rule-name-ProductCage = na gaiola de produto { $value } em { $first }
rule-text-ProductCage = O produto dos dígitos de uma gaiola marcada com × é o seu número. Eles podem se repetir se as outras regras permitirem.
rule-name-RowIndexer = no índice de linha de { $first }
rule-text-RowIndexer = O dígito de uma célula verde diz em que linha da sua coluna está o número da sua própria linha: um 4 em r1c3 põe um 1 em r4c3.
rule-name-ColumnIndexer = no índice de coluna de { $first }
rule-text-ColumnIndexer = O dígito de uma célula vermelha diz em que coluna da sua linha está o número da sua própria coluna: um 4 em r3c1 põe um 1 em r3c4.
rule-name-Inequality = no sinal de desigualdade
rule-text-Inequality = Um sinal entre duas células aponta para o dígito menor.
rule-name-XSum =
    { $line ->
        [row] na soma X { $value } da linha { $row } a partir de { $first }
       *[column] na soma X { $value } da coluna { $column } a partir de { $first }
    }
rule-text-XSum = Um número em um círculo fora da grade é a soma dos X primeiros dígitos daquele lado, sendo X o primeiro.
rule-name-Skyscraper =
    { $line ->
        [row] no arranha-céu { $value } da linha { $row } a partir de { $first }
       *[column] no arranha-céu { $value } da coluna { $column } a partir de { $first }
    }
rule-text-Skyscraper = Um número em um quadrado fora da grade conta os dígitos vistos daquele lado. Um dígito é visto se for maior que todos os anteriores.
rule-name-NumberedRoom =
    { $line ->
        [row] na sala numerada { $value } da linha { $row } a partir de { $first }
       *[column] na sala numerada { $value } da coluna { $column } a partir de { $first }
    }
rule-text-NumberedRoom = Um número em um losango fora da grade é o dígito da célula X daquele lado, sendo X o primeiro dígito.
rule-name-Candidates = nos candidatos dados em { $first }
rule-text-Candidates = Uma célula com dígitos pequenos contém um deles.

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
                [1]
                    { $subject-count ->
                        [1] { $subject } não pode ser { $lost }
                       *[other] { $subject } não podem ser { $lost }
                    }
               *[other]
                    { $subject-count ->
                        [1] { $subject } não pode ser nem { $lost-negated }
                       *[other] { $subject } não podem ser nem { $lost-negated }
                    }
            }
        [is-not]
            { $subject-count ->
                [1] { $subject } é { $kept }, e não { $lost }
               *[other] { $subject } são { $kept }, e não { $lost }
            }
       *[is]
            { $subject-count ->
                [1] { $subject } é { $kept }
               *[other] { $subject } são, cada uma, { $kept }
            }
    }
step-last-place = Com isso, o { $digit }, { $house }, só cabe em { $cell }, então { $cell } é { $digit }.
step-by-example =
    { $failures ->
        [1] { $example }, então { step-conclusion }.
        [2] { $example }. Outro candidato falha da mesma forma, então { step-conclusion }.
       *[other] { $example }. Outros candidatos falham da mesma forma, então { step-conclusion }.
    }
step-this-rule =
    { $kind ->
        [cage] nesta gaiola
        [arrow] nesta seta
        [thermometer] neste termômetro
        [diagonal] nesta diagonal
        [circle] neste círculo
        [whisper] nesta linha de sussurro
        [renban] neste renban
        [palindrome] neste palíndromo
       *[line] nesta linha
    }
step-placed-digit = o { $digit } de { $cell }
step-range = um dígito de { $least } a { $most }
step-equation = { $terms } = { $value }
step-list-add = { $items } + { $next }
step-list-subtract = { $items } − { $next }
step-list-multiply = { $items } × { $next }
step-list-divide = { $items } ÷ { $next }
step-list-pair = { $items } com { $next }
step-region = na região de { $cell }
step-list-plus = { $items }+{ $next }
step-list-run = { $items }/{ $next }
step-nudge-rule = Repare { $rule }.
step-nudge-rule-at-cell = Repare em { $cell } e { $rule }.
step-seen-by-rules = As células que devem ser diferentes com base { $rules } também se veem.
step-hidden-window = As células sombreadas { $lines } ficam com todas as ocorrências de cada dígito, menos uma. Então as não sombreadas ali têm cada dígito uma vez: uma janela oculta.
step-hidden-windows = Nas linhas que cruzam uma janela, as células sombreadas ficam com todas as ocorrências de cada dígito, menos uma. Então as não sombreadas têm cada dígito uma vez: uma janela oculta. O mesmo vale para as colunas e, depois, para as células que sobram.
step-colour-wrap-by-rule = Pelas unidades em que tem dois lugares, o { $digit } está ou em { $first }, ou em { $second }. Duas células do primeiro conjunto se veem, então { step-conclusion }.
step-common-peer =
    { $rules-count ->
        [0]
            { $box ->
                [none] O { $digit }, { $house }, só cabe em { $places }. Cada uma dessas células divide uma linha ou coluna com { $targets }, então { step-conclusion }.
                [region] O { $digit }, { $house }, só cabe em { $places }. Cada uma dessas células divide uma linha, coluna ou região com { $targets }, então { step-conclusion }.
               *[box] O { $digit }, { $house }, só cabe em { $places }. Cada uma dessas células divide uma linha, coluna ou bloco com { $targets }, então { step-conclusion }.
            }
       *[other]
            { $box ->
                [none] O { $digit }, { $house }, só cabe em { $places }. Cada uma dessas células vê { $targets }, com base { $rules } e também nas linhas e colunas, então { step-conclusion }.
                [region] O { $digit }, { $house }, só cabe em { $places }. Cada uma dessas células vê { $targets }, com base { $rules } e também nas linhas, colunas e regiões, então { step-conclusion }.
               *[box] O { $digit }, { $house }, só cabe em { $places }. Cada uma dessas células vê { $targets }, com base { $rules } e também nas linhas, colunas e blocos, então { step-conclusion }.
            }
    }
step-link-variant = Se { step-from-is }, o { $to-digit } fica fora de { $to }, com base { $rule }.
# A singular subject, though `$partners` may be several cells.
step-partners-digit =
    { $partners-count ->
        [1] o dígito de { $partners }
       *[other] cada dígito de { $partners }
    }
step-tie =
    { $relation ->
        [equal] Com base { $rule }, { step-partners-digit } tem de ser igual ao de { $source }.
        [greater] Com base { $rule }, { step-partners-digit } tem de ser maior que o de { $source }.
        [smaller] Com base { $rule }, { step-partners-digit } tem de ser menor que o de { $source }.
        [apart] Com base { $rule }, { step-partners-digit } tem de diferir do de { $source } em pelo menos { $value }.
        [ratio] Com base { $rule }, entre { $source } e { $partners }, um dígito é { $value } vezes o outro.
        [sum] Com base { $rule }, { step-partners-digit } tem de somar { $value } com o de { $source }.
        [not-difference] Com base { $rule }, { step-partners-digit } nunca difere do de { $source } em { $value }.
        [not-ratio] Com base { $rule }, { step-partners-digit } nunca é o de { $source } multiplicado ou dividido por { $value }.
        [not-sum] Com base { $rule }, { step-partners-digit } nunca soma { $value } com o de { $source }.
       *[difference] Com base { $rule }, { step-partners-digit } tem de diferir do de { $source } em { $value }.
    }
step-partner = { $tie } { $source } é { $digits }, então { step-conclusion }.
step-partner-sum = { $tie } { $source } é { $digits }, e { $sum }, então { step-conclusion }.
step-partner-digits = { $tie } { $source } é { $digits }, que só combina com { $allowed }, então { step-conclusion }.
step-partner-none = { $tie } Nenhum dígito faz isso com { $lonely }, então { step-conclusion }.
step-partner-lacks =
    { $lacked-count ->
        [1] { $tie } { $source } não pode ser { $lacked }, então { step-conclusion }.
       *[other] { $tie } { $source } não pode ser nem { $lacked-negated }, então { step-conclusion }.
    }
step-partner-chain = Com base { $rules }, { $middle } precisa de um parceiro em cada uma das células { $ends }, e os dois têm de ser diferentes. { step-by-example }
step-tried-no-partner = Se { $tried-cell } fosse { $tried }, nenhum candidato de { $partner } combinaria com ele
step-tried-middle = Se { $tried-cell } fosse { $tried }, os dois seriam { $digits }
step-tried-end = Se { $tried-cell } fosse { $tried }, { $middle } seria { $digits }, e não sobraria um parceiro diferente para { $ends }
step-no-place-left = O { $digit }, { $house }, só cabe em { $places }. Com base { $rule }, um { $removed } em { $targets } o deixaria sem lugar, então { step-conclusion }.
step-high-and-low =
    Os vizinhos { $rule } diferem em pelo menos { $gap }. Por isso, dígitos baixos (até { $low }) e altos (a partir de { $high }) se alternam. { $half ->
        [low] { $source } é { $digits }, um dígito baixo, então { step-conclusion }.
       *[high] { $source } é { $digits }, um dígito alto, então { step-conclusion }.
    }
step-thermometer = Os dígitos crescem { $rule }. Pelo que cabe em cada célula, a partir do bulbo eles são no mínimo { $lows }, e no máximo { $highs }, então { step-conclusion }.
step-between-line =
    Os dígitos { $rule } ficam entre os dos círculos: { $first } é { $first-digits }, e { $last } é { $last-digits }. { $by ->
        [circles] Os da linha têm de ser maiores que { $low } e menores que { $high }, então { step-conclusion }.
        [line] Para dar espaço aos candidatos da linha, um círculo tem de ser no máximo { $below }, e o outro tem de ser no mínimo { $above } e superá-lo em pelo menos 2, então { step-conclusion }.
       *[both] Para dar espaço aos candidatos da linha, um círculo tem de ser no máximo { $below }, e o outro tem de ser no mínimo { $above } e superá-lo em pelo menos 2. Assim, os dígitos da linha são maiores que { $low } e menores que { $high }, então { step-conclusion }.
    }
step-quadruple-full =
    { $digits-count ->
        [1] O { $digits }, { $rule }, ainda precisa de uma célula ao redor, e só há uma vazia, então { step-conclusion }.
       *[other] Os dígitos { $digits }, { $rule }, ainda precisam de uma célula cada um ao redor, e só há { $digits-count } vazias, então { step-conclusion }.
    }
step-quadruple =
    { $digits-count ->
        [1] O { $digits }, { $rule }, ainda precisa de uma célula ao redor. Ali, { $places }, então { step-conclusion }.
       *[other] Os dígitos { $digits }, { $rule }, ainda precisam de uma célula cada um ao redor. Ali, { $places }, então { step-conclusion }.
    }
step-quadruple-places =
    { $digits-count ->
        [1] o { $digits } só cabe em { $places }
       *[other] os dígitos { $digits } só cabem em { $places }
    }
step-rule-check = { step-by-example }
step-tried-rule = Se { $tried-cell } fosse { $tried }, os candidatos das outras células não cumpririam o que se exige { $rule }
step-cage-demand =
    { $placed-count ->
        [0]
            { $count ->
                [1] O único dígito { $rule } é { $rest }.
               *[other] Os { $count } dígitos { $rule } são diferentes e somam { $rest }.
            }
       *[other]
            { $count ->
                [1] Descontando { $placed }, sobra { $rest } para a última célula { $rule }.
               *[other] Descontando { $placed }, sobra { $rest } para as outras { $count } células { $rule }.
            }
    }
step-renban-demand =
    { $placed-count ->
        [0] Os { $length } dígitos { $rule } são consecutivos, em qualquer ordem.
       *[other] Os { $length } dígitos { $rule } são consecutivos e incluem { $placed }.
    }
step-cage-options =
    { $sets-count ->
        [0] Só algumas combinações de candidatos dão essa soma
       *[other]
            { $by ->
                [digits] Sem repetir dígitos, isso só se consegue com { $sets }
                [needed] Com esse dígito, os candidatos só permitem { $sets }
                [left] Só resta usar { $sets }
               *[candidates] Pelos candidatos, a combinação só pode ser { $sets }
            }
    }
step-renban-options =
    { $sets-count ->
        [0] Só algumas combinações de candidatos completam uma sequência assim
       *[other]
            { $by ->
                [digits] As células vazias só podem ter { $sets }
                [needed] Com esse dígito, as células vazias só podem ter { $sets }
                [left] Só resta usar { $sets }
               *[candidates] Pelos candidatos, as células vazias só podem ter { $sets }
            }
    }
step-cage-combinations = { $demand } { $options }, então { step-conclusion }.
step-cage-tried =
    { $sets-count ->
        [0] { $demand } { step-by-example }
       *[other] { $demand } { $options }. { step-by-example }
    }
step-tried-sum =
    { $cells-count ->
        [1] Se { $tried-cell } fosse { $tried }, { $cells } seria { $rest }, que não cabe ali
       *[other] Se { $tried-cell } fosse { $tried }, as outras células somariam { $rest }, e os dígitos que cabem nelas não dão essa soma
    }
step-tried-repeat = Se { $tried-cell } fosse { $tried }, { $cells } também seria { $rest }, e o dígito se repetiria
step-tried-nothing-left = Se { $tried-cell } fosse { $tried }, não sobraria nada para { $cells }
step-tried-balance = Se { $tried-cell } fosse { $tried }, os dígitos que cabem nas outras células não dariam essa diferença
step-tried-run = Se { $tried-cell } fosse { $tried }, os candidatos das outras células não completariam uma sequência
step-cage-needs-digit =
    { $places-count ->
        [1] { $demand } { $options }. Sempre há um { $digit } em { $places }, que vê { $targets }, então { step-conclusion }.
       *[other] { $demand } { $options }. Sempre há um { $digit } em { $places }. Cada uma dessas células vê { $targets }, então { step-conclusion }.
    }
step-digit-confined-to-cage = { $demand } Um dos dígitos é o { $digit }, porque { $house } ele só cabe em { $places }. { $options }, então { step-conclusion }.
step-blocked-combination =
    { $blocked-count ->
        [0] { $demand } { $need } Algumas combinações aqui não deixariam nenhuma opção lá. { $options }, então { step-conclusion }.
       *[other] { $demand } { $need } Usar { $blocked } aqui não deixaria nenhuma opção lá. { $options }, então { step-conclusion }.
    }
step-blocked-cell = Todas as células a preencher veem { $victims }, que é { $digits }.
step-blocked-cage =
    { $theirs-count ->
        [0] Todas as células a preencher veem as células vazias { $rule }.
       *[other] Todas as células a preencher veem as células vazias { $rule }, que precisam de { $theirs }.
    }
step-rule-of-45 =
    { $cages-count ->
        [0] Os dígitos { $houses } somam { $sum }.
        [1]
            { $naming ->
                [tinted] Esta gaiola soma { $known }, e os dígitos { $houses } somam { $sum }.
               *[named] A gaiola de { $cages } soma { $known }, e os dígitos { $houses } somam { $sum }.
            }
       *[other]
            { $naming ->
                [tinted] Estas gaiolas somam { $known }, e os dígitos { $houses } somam { $sum }.
               *[named] As gaiolas de { $cages } somam { $known }, e os dígitos { $houses } somam { $sum }.
            }
    }
step-rule-of-45-placed =
    { $side ->
        [houses] O total de { $total } { $houses } também inclui { $placed }.
       *[cages] O total de { $total } também inclui, fora dessa área, { $placed }.
    }
step-rule-of-45-rest =
    { $side ->
        [inside]
            { $cells-count ->
                [1] Isso deixa { $rest } para a célula que sobra
               *[other] Isso deixa { $rest } para { $cells }, que sobram
            }
       *[outside]
            { $cells-count ->
                [1] Isso deixa { $rest } para a célula que fica para fora
               *[other] Isso deixa { $rest } para { $cells }, que ficam para fora
            }
    }
step-rule-of-45-gap =
    { $side ->
        [inside] Assim, o que sobra ({ $cells }) menos o que fica para fora ({ $minus }) dá { $rest }
       *[outside] Assim, o que fica para fora ({ $cells }) menos o que sobra ({ $minus }) dá { $rest }
    }
step-split-cage = { $working }. { $demand } Essa gaiola e aquelas células só diferem por { $cells }, cujo total tem de ser { $rest }
step-rule-of-45-places = { $working }, então { $cell } é { $digit }.
step-rule-of-45-removes = { $working }. { step-by-example }
step-leftovers = Os dígitos { $lines } são os mesmos das regiões que ficam ali em sua maior parte. Logo, as sobras, { $inside } dentro e { $outside } fora, têm os mesmos dígitos.
step-leftovers-places = { $same } Um lado tem { $placed }, e o outro só tem um lugar para esse dígito, então { $cell } é { $digit }.
step-leftovers-hold = { $same } Um lado, { $from }, só pode ter { $digits }, então { step-conclusion }.
step-leftovers-lack = { $same } Um lado, { $from }, não pode ter nenhum { $digits }, então { step-conclusion }.
step-sandwich-length =
    { $longest ->
        [0] As pontas { $ends } ficam lado a lado { $rule }.
        [1] Há um só dígito entre as pontas { $ends } { $rule }: o { $sets }.
       *[other]
            { $by ->
                [sum] Com base { $rule }, há { $lengths } dígitos entre as pontas { $ends }
               *[candidates] Com base { $rule }, os candidatos permitem { $lengths } dígitos entre as pontas { $ends }
            }{ $sets-count ->
                [0] { "." }
               *[other] : { $sets }.
            }
    }
step-sandwich-ends =
    { $placed-count ->
        [0] { $length } As pontas { $ends } só podem ficar em { $places }, então { step-conclusion }.
       *[other] { $length } Com { $placed }, as pontas { $ends } só podem ficar em { $places }, então { step-conclusion }.
    }
step-sandwich-filling =
    { $placed-count ->
        [0]
            { $count ->
                [1] Com base { $rule }, a única célula entre as pontas { $ends } tem de valer { $rest }.
               *[other] Com base { $rule }, as { $count } células entre as pontas { $ends } somam { $rest }.
            }
       *[other]
            { $count ->
                [1] Com base { $rule }, descontando { $placed }, sobra { $rest } para a última célula entre as pontas { $ends }.
               *[other] Com base { $rule }, descontando { $placed }, sobra { $rest } para as outras { $count } células entre as pontas { $ends }.
            }
    } { $sets-count ->
        [0] Só alguns dígitos dão essa soma e deixam os demais caberem do lado de fora, então { step-conclusion }.
       *[other]
            { $count ->
                [1] Os demais dígitos ficam do lado de fora, então { step-conclusion }.
               *[other] Isso só se consegue com { $sets }, com os demais dígitos do lado de fora, então { step-conclusion }.
            }
    }
step-sandwich-cases = { $length } { step-by-example }
step-tried-sandwich =
    { $ends-count ->
        [1] Se { $tried-cell } fosse { $tried }, nenhum lugar para o { $ends } daria essa soma
       *[other] Se { $tried-cell } fosse { $tried }, nenhuma posição das pontas { $ends } daria essa soma
    }

technique-QuadrupleDigit = Dígito da Quádrupla
technique-WaysToFill = Formas de Preencher
technique-DigitInEveryWay = Dígito em Todas as Formas
technique-SumsInAHouse = Somas em uma Unidade
technique-OddsAndEvens = Pares e Ímpares
technique-SumsTogether = Somas Combinadas
technique-OverlappingSums = Somas Sobrepostas
technique-LongSum = Soma Longa
technique-GroupCount = Contagem de Grupos
technique-DigitCount = Contagem de Dígitos
technique-BlockedWay = Forma Bloqueada
technique-MarksTogether = Marcas Combinadas
technique-SameDigit = Mesmo Dígito
technique-PhistomefelRing = Anel de Phistomefel
technique-ShortCase = Caso Curto
technique-LongCase = Caso Longo
technique-ExtraHouseSingle = Único em Unidade Extra
technique-LastCellOfASum = Última Célula da Soma
technique-PlacedPartner = Parceiro Colocado
technique-OneCombination = Combinação Única
technique-ThermometerRange = Faixa do Termômetro
technique-RenbanReach = Alcance do Renban
technique-SandwichEnds = Pontas do Sanduíche
technique-HighAndLow = Altos e Baixos
technique-NoPartner = Sem Parceiro
technique-LeastAndGreatest = Mínimo e Máximo
technique-CageCombinations = Combinações da Gaiola
technique-RenbanRuns = Sequências do Renban
technique-SandwichFilling = Recheio do Sanduíche
technique-BetweenLine = Linha de Intervalo
technique-Quadruple = Quádrupla
technique-RuleCheck = Verificação da Regra
technique-NeededDigit = Dígito Obrigatório
technique-CommonPeer = Vizinha Comum
technique-RuleOf45 = Regra do 45
technique-SumCombinations = Combinações da Soma
technique-PartnerChain = Cadeia de Parceiros
technique-NoPlaceLeft = Sem Lugar
technique-ConfinedDigit = Dígito Confinado
technique-LawOfLeftovers = Lei das Sobras
technique-InniesAndOuties = Innies e Outies
technique-SandwichCases = Casos do Sanduíche
technique-ExtraHouseSubset = Grupo em Unidade Extra
technique-BlockedCombination = Combinação Bloqueada
technique-SplitCage = Gaiola Dividida
technique-InnieOutieDifference = Diferença Innie-Outie

## Steps about sums

step-list-brackets = ({ $items })
step-sum-demand =
    { $placed-count ->
        [0] Com base { $rule }, temos { $equation }.
       *[other] Com base { $rule }, contando { $placed }, temos { $equation }.
    }
step-sum-of-houses = Os dígitos { $houses } somam { $total }.
step-ring = O anel de 16 células ao redor do bloco central tem os mesmos dígitos que os quatro quadrados 2×2 dos cantos, como em todo sudoku.
step-sums-taken =
    { $rules-count ->
        [0] Sobra { $equation }.
        [1] Substituindo a soma { $rules }, temos { $equation }.
       *[other] Substituindo as somas { $rules }, temos { $equation }.
    }
step-sums-added = Juntando as somas { $rules }, temos { $equation }.
step-sums-shared = As somas { $rules } têm { $cells } em comum. Subtraindo uma da outra, temos { $equation }.
step-sum-placed = Essa conta inclui { $placed }.
step-last-of-sum =
    { $placed-count ->
        [0] Com base { $rule }, uma única célula dá o total de { $working }, então { $cell } é { $digit }.
       *[other] Só falta { $cell } para fechar a soma { $rule }. Contando { $placed }, essa célula tem de valer { $working }, então { $cell } é { $digit }.
    }
step-sum-solved = Só um dígito serve, então { $cell } é { $digit }.
step-sum-bound =
    { $peers ->
        [some]
            { $bound ->
                [least] Como células que se veem são diferentes, { $side } vale no mínimo { $working }.
               *[most] Como células que se veem são diferentes, { $side } vale no máximo { $working }.
            }
       *[none]
            { $bound ->
                [least] { $side } vale no mínimo { $working }.
               *[most] { $side } vale no máximo { $working }.
            }
    }
step-sum-limit =
    { $peers ->
        [some]
            { $bound ->
                [least] Como células que se veem são diferentes, { $side } vale no mínimo { $working }, então { step-conclusion }.
               *[most] Como células que se veem são diferentes, { $side } vale no máximo { $working }, então { step-conclusion }.
            }
       *[none]
            { $bound ->
                [least] { $side } vale no mínimo { $working }, então { step-conclusion }.
               *[most] { $side } vale no máximo { $working }, então { step-conclusion }.
            }
    }
step-sum-spare =
    { $spare ->
        [0] Não sobra nenhuma folga, então { step-conclusion }.
       *[other] A folga é de apenas { $working }, então { step-conclusion }.
    }
step-sum-combinations =
    { $ways-count ->
        [0] Teste cada candidato com os das outras células. Alguns não conseguem completar a soma, então { step-conclusion }.
       *[other] Pelos candidatos, a conta só fecha como { $ways }, então { step-conclusion }.
    }
step-parity-known =
    { $terms-count ->
        [1]
            { $parity ->
                [odd] { $terms } só pode ser ímpar.
               *[even] { $terms } só pode ser par.
            }
       *[other]
            { $parity ->
                [odd] { $terms } só podem ser ímpares.
               *[even] { $terms } só podem ser pares.
            }
    }
step-parity-pair = Com base { $rule }, uma das células { $cells } é ímpar e a outra é par.
step-parity =
    { $parity ->
        [odd] Assim, a soma só fecha se { $open } for ímpar, então { step-conclusion }.
       *[even] Assim, a soma só fecha se { $open } for par, então { step-conclusion }.
    }
step-ring-count =
    { $placed ->
        [ring]
            { $count ->
                [0] Os quadrados não têm lugar para o { $sought }, então { step-conclusion }.
                [1] O anel já tem um { $sought }, e só um dos quadrados pode tê-lo. Esse quadrado tem um e o anel não tem mais nenhum, então { step-conclusion }.
               *[other] O anel já tem { $count } vezes o { $sought }, e só { $count } dos quadrados podem tê-lo. Cada um deles tem um e o anel não tem mais nenhum, então { step-conclusion }.
            }
       *[squares]
            { $count ->
                [0] O anel não tem lugar para o { $sought }, então { step-conclusion }.
                [1] Os quadrados já têm um { $sought }, e só um dos lados do anel pode tê-lo. Esse lado tem um e os quadrados não têm mais nenhum, então { step-conclusion }.
               *[other] Os quadrados já têm { $count } vezes o { $sought }, e só { $count } dos lados do anel podem tê-lo. Cada um deles tem um e os quadrados não têm mais nenhum, então { step-conclusion }.
            }
    }

## Steps that go through cases

step-dots = nos pontos
step-signs = nos sinais entre as células
step-unmarked-rules = Pense também { $rules }.
step-quadruple-digit = Com base { $rule }, o { $sought } tem de ficar em { $places }. Nenhuma célula que veja todas elas pode tê-lo, então { step-conclusion }.
step-ways =
    { $order ->
        [given] Com base { $rules }, as células { $cells } só podem ser { $ways }, nessa ordem.
       *[any] Com base { $rules }, as células { $cells } só podem ter { $ways }, em alguma ordem.
    }
step-ways-unlisted = Teste as formas de preencher { $cells } com base { $rules }.
step-ways-inside = Um candidato só fica se alguma dessas formas o puser naquela célula, então { step-conclusion }.
step-ways-outside =
    Todas essas formas eliminam { $digits-count ->
        [1] o { $digits }
       *[other] os dígitos { $digits }
    } de algumas células próximas, então { step-conclusion }.
step-ways-one = Considere { $way }.
step-case-suppose = Suponha que { $place } seja { $digits }.
step-case-only-digit = Nesse caso, { $place } só pode ser { $digits }.
step-case-only-places = Com isso, o { $sought }, { $house }, só cabe em { $places }.
step-case-needs = Com base { $rules }, o { $sought } tem então de ficar em { $places }.
step-case-narrowed = Daí, com base { $rules }, { $limits }.
step-case-limit = { $place } é { $digits }
step-case-no-digit = Assim, não sobra nenhum dígito para { $place }.
step-case-no-place = Assim, não sobra lugar para o { $sought } { $house }.
step-case-no-filling = Assim, com base { $rules }, não há como preencher { $cells }.
step-case-fails = Isso é impossível, então { step-conclusion }.
step-count-digits =
    { $digits-count ->
        [1] Ainda falta o { $digits } { $house }.
       *[other] Ainda faltam os dígitos { $digits } { $house }.
    }
step-count-marks = Com base { $rules }, as células { $cells } ficam com pelo menos { $count } deles.
step-count-cells =
    { $count ->
        [1] { $cells } não tem outros candidatos, por isso fica com um deles.
       *[other] { $cells } não têm outros candidatos, por isso ficam com { $count } deles.
    }
step-count-all-taken = Com isso, não sobra nenhum, então { step-conclusion }.
step-turns-whisper = Dígitos baixos e altos se alternam { $rule }.
step-count-too-few-digits =
    { $cells-count ->
        [1] Não sobra nenhum para { $cells }, então { step-conclusion }.
       *[other] { $cells } são de um mesmo grupo, e desses dígitos não sobram suficientes para elas, então { step-conclusion }.
    }
step-count-too-few-places =
    { $places-count ->
        [0] Eles só podem ficar em { $cells }, então { step-conclusion }.
       *[other] Sem { $cells }, eles só cabem em { $places }, o que não basta, então { step-conclusion }.
    }
step-same-first = Acompanhe o dígito de { $first }, seja ele qual for.
step-same-by-rule = Com base { $rule }, ele também está em { $twin }.
step-same-by-house = Com isso, { $house }, ele só cabe em { $twin }.
step-same-candidates = Ele tem de ser candidato em todas essas células, então { step-conclusion }.
step-same-no-place = Se fosse { $digits }, ele ficaria sem lugar { $house }, então { step-conclusion }.

## Errors

error-at-line = linha { $line }: { $cause }
error-no-puzzle = nenhum sudoku encontrado até o fim da entrada
error-no-puzzle-in-list = nenhum sudoku encontrado no JSON ou na lista que começa aqui
error-no-puzzle-in-field = este registro não tem sudoku em “{ $name }”
error-open-quote = neste registro há aspas que abrem e não fecham
error-syntax = o JSON tem um erro de sintaxe na coluna { $column }
error-last-comma = o JSON tem um erro de sintaxe na coluna { $column }: há uma vírgula antes do colchete ou da chave de fechamento
error-rounded = uma planilha arredondou este sudoku para um número, e os dígitos se perderam: formate a coluna como texto e digite o sudoku de novo
error-only-regions = estas são as regiões de um sudoku irregular, sem uma grade de pistas ao lado
error-unknown-link = este link para { $name } não contém um sudoku em uma forma que o Sparkdoku conheça: abra-o e copie de lá os dígitos do sudoku
error-other-program = este sudoku está no formato do { $name }, que não é aceito: peça ao autor um link do SudokuPad
error-coach-variant = esta é uma variante no formato do sudoku.coach, que não é aceito: peça ao autor um link do SudokuPad
error-other-file =
    { $kind ->
        [spreadsheet] isto é uma planilha (.xlsx ou .ods), que não é aceita: salve-a como CSV
        [old-office] isto é um arquivo do Excel ou do Word (.xls ou .doc), que não é aceito: salve-o como CSV ou texto simples
        [document] isto é um documento de um editor de texto, que não é aceito: salve-o como texto simples
        [pdf] isto é um PDF, que não é aceito: digite o sudoku ou copie os dígitos dele
        [picture] isto é uma imagem em um formato que não é aceito: salve-a como PNG ou JPEG
        [archive] isto é um zip ou outro arquivo compactado: descompacte-o primeiro
       *[binary] isto é um arquivo binário, ou um texto que não está em UTF-8
    }
error-second-puzzle = um segundo sudoku começa aqui, mas só um era esperado
error-shared-line = há dois sudokus nesta linha, mas esperava-se um por linha
error-line-too-long = a linha passa do limite de 64 KiB
error-too-deep = o aninhamento das listas passa do limite de { $limit }
error-needs-server = o link não contém o sudoku: abra-o e copie de lá os dígitos do sudoku
error-needs-download = este link curto depende do servidor do site: abra-o sozinho no jogo ou use o sparkdoku-cli com a opção --download
error-download =
    { $cause ->
        [timed-out] sudokupad.app não respondeu em { $number } segundos
        [too-large] a resposta de sudokupad.app passa do limite de { $number } KiB
        [not-found] sudokupad.app não tem nenhum sudoku neste link
        [status] sudokupad.app respondeu com o status { $number }
       *[unreachable] não foi possível acessar sudokupad.app
    }: peça ao autor o link longo ou abra { $address } em um navegador e copie todo o texto
error-reply-is-collection = este link curto leva a uma coleção, que não é aceita: abra-o no SudokuPad e copie o link de um sudoku
error-reply-is-no-puzzle = a resposta de sudokupad.app não é um sudoku: peça ao autor o link longo
error-newer = o link é de um Sparkdoku mais novo
error-other-xml = este é um XML com a raiz <{ $root }>, e só o XML do OpenSudoku é aceito
error-saved-game = este é um jogo salvo do { $program }, que não é aceito
error-other-rules = este tipo de Sudoku tem outras regras e não é aceito
error-damaged =
    { $source ->
        [list] a lista está corrompida ou incompleta
        [xml] o XML está corrompido ou incompleto
        [game-element] o elemento game está corrompido ou incompleto
        [solo-id] o ID do Solo está corrompido ou incompleto
        [jsudoku] o texto do JSudoku está corrompido ou incompleto
        [coach-state] o estado do sudoku.coach está corrompido ou incompleto
        [deleted-candidates] a lista de candidatos removidos está corrompida ou incompleta
       *[link] o link está corrompido ou incompleto
    }
error-unknown-rules =
    { $rules-count ->
        [1] a regra { $rules } não é aceita
       *[other] as regras { $rules } não são aceitas
    }
error-bad-constraint = a restrição { $number } deste sudoku do Sudoku Maker está danificada ou não cabe na grade
error-cell-count = o número de células é { $found }, mas deveria ser { $expected }
error-digits-do-not-fit = este sudoku tem os números de { $lowest } a { $highest } em uma grade { $side }×{ $side }, o que não é aceito
error-unread-rules = “{ $name }” dá a este sudoku outras regras, que não são lidas neste formato: use o JSON ou um link do f-puzzles
error-solution-breaks-rules = a solução guardada com este sudoku não condiz com as pistas e as regras que o Sparkdoku conhece, então ele tem outras regras ou um erro
error-solution-not-alone = as regras que o Sparkdoku conhece permitem outras soluções além da guardada com este sudoku, então ele tem uma regra que não é aceita ou pistas de menos
error-misshapen-rule =
    { $row ->
        [0] uma regra do tipo { $key } tem células ou um valor incompatíveis com ela ou com o tabuleiro
       *[other] a regra { $key } na linha { $row }, coluna { $column } tem células ou um valor incompatíveis com ela ou com o tabuleiro
    }
error-regions = as regiões têm de cobrir o tabuleiro, cada uma com tantas células quanto uma linha
error-needs-boxes = a regra { $key } precisa de blocos ou regiões, e o tabuleiro não os tem
error-too-many-rules = o sudoku tem mais gaiolas, linhas e outras marcas que o limite de { $limit }
error-bad-field = o campo { $key } do sudoku não é um número inteiro
error-short-link = este link curto depende do servidor do site: abra-o no f-puzzles ou no SudokuPad e exporte um link completo do f-puzzles
error-unpacks-too-large = descompactado, o link passa do limite de { $limit } KiB
error-puzzle-too-long = o JSON do sudoku passa do limite de { $limit } KiB
error-oblong = o tabuleiro tem { $rows } linhas e { $columns } colunas, e tabuleiros que não são quadrados não são aceitos
error-overlapping = este sudoku tem várias grades ou grades sobrepostas, o que não é aceito
error-other-symbols = este sudoku usa letras ou outros símbolos no lugar de dígitos, como “{ $symbol }”, o que não é aceito
error-other-digits = este sudoku tem o dígito { $digit } em um tabuleiro { $side }×{ $side }, e só os dígitos de 1 a { $side } são aceitos
error-repeats = os dígitos podem se repetir nas linhas ou colunas deste sudoku, o que não é aceito
error-left-out = o sudoku foi aberto sem { $parts }
error-left-out-part =
    { $part ->
        [image] sua imagem de fundo
        [solution] sua solução salva (que não preenche o tabuleiro)
       *[rule] a verificação da regra “{ $name }”
    }
error-other-size = a grade é { $side }×{ $side }, e os tamanhos aceitos vão de 4 a 16
error-other-boxes =
    nenhum tabuleiro aceito tem blocos de { $rows ->
        [one] { $rows } linha
       *[other] { $rows } linhas
    } e { $columns ->
        [one] { $columns } coluna
       *[other] { $columns } colunas
    }
error-line-length =
    { $found ->
        [one] a linha de texto tem { $found } célula, em vez de { $expected }
       *[other] a linha de texto tem { $found } células, em vez de { $expected }
    }
error-row-length =
    { $found ->
        [one] a linha da grade tem { $found } célula, em vez de { $expected }
       *[other] a linha da grade tem { $found } células, em vez de { $expected }
    }
error-row-count =
    { $found ->
        [one] o sudoku tem { $found } linha, em vez de { $expected }
       *[other] o sudoku tem { $found } linhas, em vez de { $expected }
    }
error-stray = “{ $symbol }”, na linha { $row }, coluna { $column }, não é um símbolo de um sudoku { $side }×{ $side }
error-clash =
    { $kind ->
        [row] a linha { $number } tem o { $symbol } duas vezes, nas colunas { $first-column } e { $second-column }
        [column] a coluna { $number } tem o { $symbol } duas vezes, nas linhas { $first-row } e { $second-row }
       *[box] o bloco { $number } tem o { $symbol } duas vezes, na linha { $first-row }, coluna { $first-column } e na linha { $second-row }, coluna { $second-column }
    }
error-lost-clue = o estado não tem a pista do sudoku na linha { $row }, coluna { $column }

## The text form

error-unknown-statement = “{ $name }” não é uma regra nem uma palavra-chave
error-misspelt-statement = “{ $name }” não é uma regra nem uma palavra-chave: você quis dizer “{ $nearest }”?
error-bad-word = “{ $name }” não é um número nem uma célula como r1c2
error-crooked-run = as células de “{ $name }” não estão na mesma linha, coluna ou diagonal: indique cada célula
error-outside-board = { $name } está fora da grade { $side }×{ $side }, cujo lado é definido por “size”
error-given-twice = a linha { $row }, coluna { $column } já tem outra pista
error-statement-needs =
    { $what ->
        [number] “{ $name }” leva um só número
        [no-number] “{ $name }” não leva número
        [other-number] “{ $name }” não pode ter este número
        [digits] “{ $name }” precisa de células e de números de 1 a { $side }
        [no-cells] “{ $name }” vale para a grade toda e não leva células
        [area] “{ $name }” precisa de 1 a { $side } células diferentes
        [pair] “{ $name }” precisa de duas células com um lado em comum
        [line] “{ $name }” precisa das células de uma linha, sem nenhuma duas vezes seguidas
        [arrow] “{ $name }” precisa do círculo e depois das células da linha
        [outside] “{ $name }” precisa da célula da borda ao lado da pista e depois da seguinte nessa direção
        [corner] “{ $name }” precisa das quatro células em volta de um canto
        [copy] “{ $name }” precisa de algumas células e depois de outras tantas que as copiem
       *[other] “{ $name }” não cabe desta forma em uma grade { $side }×{ $side }
    }
# These two are whole clauses, as "tem nenhuma solução" would be wrong.
error-no-solution = não há solução
error-multiple-solutions = há várias soluções
error-not-found = a busca limitada não achou um sudoku assim; outra semente talvez ache
error-size-not-offered = os sudokus novos têm tamanho 4, 6, 8, 9, 10, 12 ou 16; um de outro tamanho pode ser aberto e jogado
error-level-not-offered = sudokus 4×4 e 6×6 só existem nos níveis fácil, médio e difícil
error-technique-not-offered = com este tamanho e esta simetria, essa técnica nunca é o passo mais difícil, ou isso é raro demais para ser encontrado
error-variant-not-offered = as variantes existem em 9×9, do fácil ao mestre, e em 6×6, do fácil ao difícil, mas não há windoku 6×6 nem anticavalo 6×6 difícil; a névoa vai até o difícil
error-impossible = nenhuma grade deste tamanho cumpre todas essas regras ao mesmo tempo
error-symmetry-not-offered = um 6×6 de regiões irregulares não pode ser simétrico em relação à diagonal; escolha outra simetria
error-not-under-fog = a névoa não combina com pistas fora da grade nem com regras em que a falta de uma marca conta
error-mix-not-found = não foi encontrado um sudoku deste tamanho e nível que exija todas essas regras; tente menos regras, ou outro nível ou semente
error-not-an-address = um endereço começa com https:// ou http://, não tem espaços e tem no máximo 200 caracteres
error-too-many-drawings = o sudoku passa do limite de 5.000 desenhos, 100.000 pontos ou 64 KiB de texto
error-off-board = um desenho, a névoa ou a solução guardada não cabe na grade

## Setting a puzzle

workbench = Criar um sudoku
bench-untitled = Sem título
bench-details = Este sudoku
bench-drafts = Rascunhos
bench-test = Testar
bench-back = Voltar ao rascunho
bench-not-ready = Para testar ou compartilhar, o sudoku precisa ter uma única solução.
bench-more = Mais regras
bench-drawn-rules = Para desenhar
bench-whole-board = Para o tabuleiro todo
bench-symmetry = Simetria
bench-no-symmetry = Sem simetria
bench-turn = Giro
bench-mirror = Espelho
bench-diagonal = Diagonal
bench-no-fog = Remover a névoa
bench-how-digit = Toque em uma célula e depois no dígito.
bench-how-fog = Toque ou arraste nas células visíveis no início. A névoa cobre o resto.
bench-how-regions = Arraste sobre cada região. Toque em uma célula para tirá-la da região.
bench-how-cell = Toque em uma célula para marcá-la, e de novo para tirar a marca.
bench-how-candidates = Toque em uma célula e depois nos dígitos que ela pode ter.
bench-how-area = Arraste sobre as células. Toque em uma área para removê-la.
bench-how-cage = Arraste sobre as células e digite o número. Toque em uma gaiola para alterá-la.
bench-how-edge = Arraste de uma célula até a vizinha. Repita para tirar a marca.
bench-how-sign = Arraste do dígito menor para o maior.
bench-how-line = Arraste a partir do início da linha. Toque em uma linha para removê-la.
bench-how-valued-line = Arraste ao longo da linha. Digite um número se não for o habitual.
bench-how-arrow = Arraste a partir do círculo. Para uma cápsula, digite depois quantas células ela tem.
bench-how-outside = Arraste para dentro a partir da célula ao lado da pista e digite o número.
bench-how-corner = Arraste na diagonal sobre um canto e digite os dígitos.
bench-how-copy = Arraste sobre as células a copiar. Toque em um clone para removê-lo.
bench-how-place-copy = Agora toque onde fica a cópia da primeira célula.
bench-how-number = Digite o que deve aparecer.
bench-misfit = Esta regra não cabe nessas células ou em um tabuleiro deste tamanho.
bench-needs-boxes = “{ $rule }” precisa de blocos ou regiões.
bench-bad-number = { $number } não serve aqui. Digite outro número.
bench-no-solution = Sem solução
bench-one-solution = Uma solução
bench-several = Várias soluções
bench-regions-unfinished = Regiões incompletas
bench-cells-left = Células ainda sem região completa: { $count }. Não é preciso desenhar a última região.
bench-solutions =
    { $count ->
        [one] { $count } solução
       *[other] { $count } soluções
    }
bench-about-so-many = cerca de { $count } soluções
bench-about-power = cerca de { $whole },{ $tenth } × 10^{ $exponent } soluções
bench-ignores-fog = Estes resultados ignoram a névoa: teste se é possível atravessá-la.
bench-about-notes = As notas são os dígitos que aparecem em alguma solução. Sem notas, vale qualquer um.
bench-about-differing = As duas soluções diferem nas células sombreadas.
bench-unknown-rules = Só contam as regras que o Sparkdoku conhece.
bench-finding-conflict = Procurando as pistas que se contradizem…
bench-conflict =
    { $count ->
        [one] { $count } pista não pode ser cumprida. Suas células estão em vermelho.
       *[other] { $count } pistas se contradizem. Suas células estão em vermelho.
    }
bench-reach =
    { $count ->
        [one] Só com lógica entra { $count } dígito, até o nível { $level }.
       *[other] Só com lógica entram { $count } dígitos, até o nível { $level }.
    }
bench-reach-none = Só com lógica ainda não entra nenhum dígito.
bench-solved-by-logic = O nível é { $level }. O passo mais difícil é o { $number } de { $count }: { $step }.
bench-all-needed = Todas as pistas são necessárias.
bench-show = Mostrar
bench-notes = Notas
bench-solution = Solução
bench-nth-solution = Solução { $number }
bench-steps = Passos
bench-step-number = { $number } de { $count }
bench-hardest = Mais difícil
bench-no-step = A lógica ainda não encontra nenhum passo.
bench-suggestions = Sugestões
bench-suggestion = Com a pista { $clue }: { $solutions }
bench-not-needed = A pista { $clue } é desnecessária
bench-repair = { $clue }, o certo é { $number }
bench-may-be-at-fault = O erro pode estar só { $clue }
bench-part-of-conflict = Parte da contradição está { $clue }
bench-add = Adicionar
bench-show-all = Mostrar as { $count }
bench-complete = Termine para mim
bench-add-fewest = Adicionar o mínimo de dígitos
bench-stop = Procurando… Cancelar
bench-completed = Dígitos adicionados: { $count }. O nível é { $level }.
bench-not-completed = Nada foi adicionado: { $cause }.
bench-author = Seu nome
bench-our-words = Escrever as regras para mim
bench-about-our-words = Até você editá-las, as regras acompanham o desenho, e cada jogador as lê no próprio idioma.
bench-about-own-words = Os jogadores leem este texto como está. Mantenha-o de acordo com o desenho.
bench-drop-drawings = Remover os desenhos originais
bench-about-drawings = Os desenhos originais ficam, mesmo que você remova a regra que mostram.
bench-new = Novo rascunho
bench-facts = Dígitos: { $digits } · Regras: { $rules }
bench-remove-question = Remover o rascunho?
bench-about-drafts = Um rascunho fica guardado aqui desde a primeira alteração.
workbench-effect = O seu, com as regras que quiser
edit-puzzle = Editar este sudoku
edit-puzzle-effect = Uma cópia. Este jogo fica sem rank
test-play = Teste
about-test-play = Este teste não é salvo nem contado. O lápis leva de volta.
share-elsewhere = SudokuPad
save-picture = Salvar como imagem
save-picture-effect = Um arquivo SVG, com as regras
picture-saved = A imagem foi salva.
picture-not-saved = Nenhuma imagem foi salva: { $cause }.
imported-drafts =
    { $count ->
        [one] { $count } rascunho importado.
       *[other] { $count } rascunhos importados.
    }
draft-conflict = Sem solução: as pistas sombreadas se contradizem. Confira-as.
draft-change-sum = Sem solução. Engano provável { $number } de { $count }: a gaiola em { $cell } soma { $sum }, não { $typed }.
clue-name-given = na célula { $cell } ({ $digit })
clue-name-on-edge = { $name } entre { $first } e { $last }
error-too-easy = ele já tem uma solução e é mais fácil que isso; tire uma pista ou escolha um nível mais fácil
error-not-completed = não foram achados dígitos que deem um sudoku desse nível; tente outro nível
bench-rule =
    { $kind ->
        [Jigsaw] Regiões
        [NoBoxes] Sem blocos
        [RisingDiagonal] Diagonal crescente
        [FallingDiagonal] Diagonal decrescente
        [Windoku] Windoku
        [DisjointGroups] Grupos disjuntos
        [ExtraRegion] Região extra
        [AntiKnight] Anticavalo
        [AntiKing] Antirrei
        [NonConsecutive] Não consecutivo
        [Cage] Gaiola
        [ProductCage] Gaiola de produto
        [Clone] Clone
        [RowIndexer] Índice de linha
        [ColumnIndexer] Índice de coluna
        [Odd] Ímpar
        [Even] Par
        [Minimum] Mínimo
        [Maximum] Máximo
        [Thermometer] Termômetro
        [SlowThermometer] Termômetro lento
        [Whisper] Sussurro
        [Renban] Renban
        [Palindrome] Palíndromo
        [RegionSum] Somas iguais
        [EntropicLine] Entrópica
        [ModularLine] Modular
        [ParityLine] Paridade
        [Zipper] Zíper
        [Nabner] Nabner
        [SameDifference] Mesma diferença
        [TenLine] Linha de dez
        [Lockout] Exclusão
        [DoubleArrow] Seta dupla
        [Between] Intervalo
        [Arrow] Seta
        [WhiteDot] Ponto branco
        [BlackDot] Ponto preto
        [NegativeRatio] Todos os pontos pretos
        [Xv] XV
        [NegativeXv] Todos os X e V
        [Inequality] Desigualdade
        [Quadruple] Quádrupla
        [LittleKiller] Little Killer
        [Sandwich] Sanduíche
        [XSum] Soma X
        [Skyscraper] Arranha-céu
        [NumberedRoom] Quarto numerado
        [Candidates] Candidatos dados
       *[other] { $kind }
    }
