<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>Phrase</name>
    <message>
        <source>out of memory while reading %1</source>
        <translation>%1 파일을 읽는 중 메모리가 부족합니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a whole number from 0 to 2^64 - 1</source>
        <translation>&apos;%1&apos;은(는) 0 이상 2^64 - 1 이하의 정수가 아닙니다</translation>
    </message>
    <message>
        <source>cannot start %1: it is not on the PATH; write ./%1 for the file here</source>
        <translation>%1 실행 불가: PATH에 없습니다. 현재 폴더의 파일이라면 ./%1 형태로 쓰세요</translation>
    </message>
    <message>
        <source>cannot start %1: the interpreter on its #! line is missing</source>
        <translation>%1 실행 불가: #! 줄의 인터프리터가 없습니다</translation>
    </message>
    <message>
        <source>cannot start %1: %2; compile it, make it executable or name its interpreter first</source>
        <translation>%1 실행 불가: %2. 컴파일하거나, 실행 권한을 주거나, 인터프리터 이름을 앞에 쓰세요</translation>
    </message>
    <message>
        <source>cannot start %1: %2</source>
        <translation>%1 실행 불가: %2</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>%1 파일을 읽을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>%1 is over the size limit of 1 GiB</source>
        <translation>%1 파일이 크기 제한 1 GiB를 넘습니다</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>%1 파일에 쓸 수 없습니다: %2</translation>
    </message>
    <message>
        <source>%1 is the maze file itself; choose another name</source>
        <translation>%1 파일은 미로 파일 자체입니다. 다른 이름을 고르세요</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a row, a column and a heading</source>
        <translation>&apos;%1&apos;은(는) 행, 열, 방향 형식이 아닙니다</translation>
    </message>
    <message>
        <source>the robot ends at %1, and is never at %2</source>
        <translation>로봇은 %1에서 끝나며, %2 상태가 되는 일은 없습니다</translation>
    </message>
    <message>
        <source>the robot ends at %1; it is at %2 only at step %3, before the cycle</source>
        <translation>로봇은 %1에서 끝납니다. %2 상태는 사이클 전인 %3단계뿐입니다</translation>
    </message>
    <message>
        <source>the robot ends at %1; it is at %2 at step %3 and every %4 steps after</source>
        <translation>로봇은 %1에서 끝납니다. %2 상태는 %3단계와 그 뒤 %4단계마다 나타납니다</translation>
    </message>
    <message>
        <source>the search ended at a time or memory limit, so this answer is not judged</source>
        <translation>탐색이 시간 또는 메모리 제한에 걸려 이 답을 판정하지 못했습니다</translation>
    </message>
    <message>
        <source>XHAE is wrong: %1 drains the board</source>
        <translation>XHAE는 오답입니다: %1 순서로 모든 공이 빠집니다</translation>
    </message>
    <message>
        <source>%1 tilts is not the shortest: %2 drains the board in %3</source>
        <translation>%1번은 최단이 아닙니다: %2 순서로 %3번 만에 모든 공이 빠집니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither XHAE nor a sequence of L, R, U and D</source>
        <translation>&apos;%1&apos;은(는) XHAE도, L, R, U, D로 된 순서도 아닙니다</translation>
    </message>
    <message>
        <source>too many tilts: %1 has %2, and the limit is %3</source>
        <translation>너무 많이 기울입니다: %1 순서는 %2번인데 제한은 %3번입니다</translation>
    </message>
    <message>
        <source>the ball that starts at row %1, column %2 is left at row %3, column %4</source>
        <translation>%1행 %2열에서 출발한 공이 %3행 %4열에 남습니다</translation>
    </message>
    <message>
        <source>the output ends before this case&apos;s answer</source>
        <translation>이 케이스의 답이 나오기 전에 출력이 끝납니다</translation>
    </message>
    <message>
        <source>the output goes on after the last answer, with &apos;%1&apos;</source>
        <translation>마지막 답 뒤에 &apos;%1&apos; 출력이 더 있습니다</translation>
    </message>
    <message>
        <source>the border must be wall, but for the one hole</source>
        <translation>테두리는 구멍 하나를 빼고 모두 벽이어야 합니다</translation>
    </message>
    <message>
        <source>the hole must be on the border</source>
        <translation>구멍은 테두리에 있어야 합니다</translation>
    </message>
    <message>
        <source>a board must have exactly one hole</source>
        <translation>구멍은 정확히 하나여야 합니다</translation>
    </message>
    <message>
        <source>a board must have a free cell</source>
        <translation>빈칸이 하나 이상 있어야 합니다</translation>
    </message>
    <message>
        <source>every free cell must be joined to the hole</source>
        <translation>모든 빈칸은 구멍과 이어져야 합니다</translation>
    </message>
    <message>
        <source>a maze must have exactly one robot</source>
        <translation>로봇은 정확히 하나여야 합니다</translation>
    </message>
    <message>
        <source>the robot must have a free neighbour</source>
        <translation>로봇 옆에 빈칸이 있어야 합니다</translation>
    </message>
    <message>
        <source>the program was stopped because it floods its output</source>
        <translation>출력이 너무 많아 프로그램을 중지했습니다</translation>
    </message>
    <message>
        <source>one space and then %1 are due here</source>
        <translation>여기에는 공백 하나와 %1 값이 와야 합니다</translation>
    </message>
    <message>
        <source>%1 is due here, in plain digits with no leading zero</source>
        <translation>여기에는 %1 값이 앞자리 0 없이 숫자로만 와야 합니다</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3</source>
        <translation>%1 값은 %2 이상 %3 이하여야 합니다</translation>
    </message>
    <message>
        <source>the line must end here</source>
        <translation>줄이 여기서 끝나야 합니다</translation>
    </message>
    <message>
        <source>the file must be plain ASCII, with no byte-order mark</source>
        <translation>파일은 BOM이 없는 ASCII여야 합니다</translation>
    </message>
    <message>
        <source>the input is empty</source>
        <translation>입력이 비어 있습니다</translation>
    </message>
    <message>
        <source>the first line must be T for tilt boards, or H W L for a robot</source>
        <translation>첫 줄은 기울이기 미로라면 T, 로봇 미로라면 H W L이어야 합니다</translation>
    </message>
    <message>
        <source>the count says %1 cases, but the file has %2</source>
        <translation>케이스 수는 %1개로 적혀 있지만 파일에는 %2개가 있습니다</translation>
    </message>
    <message>
        <source>the file must end here</source>
        <translation>파일이 여기서 끝나야 합니다</translation>
    </message>
    <message>
        <source>every line must end with one LF, and no CR</source>
        <translation>모든 줄은 CR 없이 LF 하나로 끝나야 합니다</translation>
    </message>
    <message>
        <source>the header says %1 rows, but the file ends after %2</source>
        <translation>헤더에는 %1행으로 적혀 있지만 파일이 %2행 뒤에 끝납니다</translation>
    </message>
    <message>
        <source>a cell must be one of %1</source>
        <translation>칸은 %1 중 하나여야 합니다</translation>
    </message>
    <message>
        <source>this row is %1 wide, but the maze is %2 wide</source>
        <translation>이 행의 너비는 %1칸이지만 미로의 너비는 %2칸입니다</translation>
    </message>
    <message>
        <source>one case too many: the count at the top says %1</source>
        <translation>케이스가 더 많습니다: 맨 위에는 %1개로 적혀 있습니다</translation>
    </message>
    <message>
        <source>no header gives this maze&apos;s number of moves</source>
        <translation>이 미로의 이동 횟수를 알려 주는 헤더가 없습니다</translation>
    </message>
    <message>
        <source>no header, robot or hole shows which kind of maze this is</source>
        <translation>미로의 종류를 알려 주는 헤더, 로봇, 구멍이 없습니다</translation>
    </message>
    <message>
        <source>a maze needs at least one row and one column</source>
        <translation>미로에는 행과 열이 하나 이상 있어야 합니다</translation>
    </message>
    <message>
        <source>%1 x %2 cells is over the limit of %3 cells</source>
        <translation>%1 x %2칸은 제한인 %3칸을 넘습니다</translation>
    </message>
    <message>
        <source>this maze has no robot: one cell must be N, E, S or W</source>
        <translation>이 미로에는 로봇이 없습니다: 한 칸은 N, E, S, W 중 하나여야 합니다</translation>
    </message>
    <message>
        <source>the robot is walled in: it has no free neighbour</source>
        <translation>로봇이 벽에 갇혀 있습니다: 옆에 빈칸이 없습니다</translation>
    </message>
    <message>
        <source>row %1 of %2 is due here, not a header</source>
        <translation>여기에는 헤더가 아니라 %2개 행 중 %1번째 행이 와야 합니다</translation>
    </message>
    <message>
        <source>a second robot; the first is on line %1</source>
        <translation>두 번째 로봇입니다. 첫 번째 로봇은 %1번째 줄에 있습니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a cell of a robot maze: use . # N E S W</source>
        <translation>&apos;%1&apos;은(는) 로봇 미로의 칸이 아닙니다: . # N E S W 중에서 쓰세요</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a cell of a tilt board: use . # O</source>
        <translation>&apos;%1&apos;은(는) 기울이기 미로의 칸이 아닙니다: . # O 중에서 쓰세요</translation>
    </message>
    <message>
        <source>this is a binary file, not maze text: it holds a NUL byte</source>
        <translation>미로 텍스트가 아니라 이진 파일입니다: NUL 바이트가 있습니다</translation>
    </message>
    <message>
        <source>skipped line %1: not part of a maze</source>
        <translation>%1번째 줄은 미로가 아니어서 건너뛰었습니다</translation>
    </message>
    <message>
        <source>skipped lines %1 to %2: not part of a maze</source>
        <translation>%1~%2번째 줄은 미로가 아니어서 건너뛰었습니다</translation>
    </message>
    <message>
        <source>a tilt board&apos;s header is two numbers: N M</source>
        <translation>기울이기 미로의 헤더는 두 수 N M입니다</translation>
    </message>
    <message>
        <source>a robot maze&apos;s header is three numbers: H W L</source>
        <translation>로봇 미로의 헤더는 세 수 H W L입니다</translation>
    </message>
    <message>
        <source>one row too many: the header above says %1</source>
        <translation>행이 더 많습니다: 위 헤더에는 %1행으로 적혀 있습니다</translation>
    </message>
    <message>
        <source>the input is over the limit of 1 GiB</source>
        <translation>입력이 제한인 1 GiB를 넘습니다</translation>
    </message>
    <message>
        <source>the robot ends at %1; it is at %2 one move earlier (at step %3 and every %4 after)</source>
        <translation>로봇은 %1에서 끝납니다. %2 상태는 한 번 덜 이동했을 때입니다 (%3단계와 그 뒤 %4단계마다)</translation>
    </message>
    <message>
        <source>the robot ends at %1; it is at %2 one move later (at step %3 and every %4 after)</source>
        <translation>로봇은 %1에서 끝납니다. %2 상태는 한 번 더 이동했을 때입니다 (%3단계와 그 뒤 %4단계마다)</translation>
    </message>
    <message>
        <source>cannot make a temporary folder: %1</source>
        <translation>임시 폴더를 만들 수 없습니다: %1</translation>
    </message>
    <message>
        <source>cannot make the folder %1</source>
        <translation>%1 폴더를 만들 수 없습니다</translation>
    </message>
    <message>
        <source>cannot write %1: no program reads from this pipe</source>
        <translation>%1 파일에 쓸 수 없습니다: 이 파이프를 읽는 프로그램이 없습니다</translation>
    </message>
    <message>
        <source>cannot start %1: it is not a program; compile it or name its interpreter first</source>
        <translation>%1 실행 불가: 프로그램이 아닙니다. 컴파일하거나 인터프리터 이름을 앞에 쓰세요</translation>
    </message>
    <message>
        <source>%1 needs %2, which was not found</source>
        <translation>%1에 필요한 %2 프로그램을 찾지 못했습니다</translation>
    </message>
    <message>
        <source>%1 needs %2, which was not found; install the package %3</source>
        <translation>%1에 필요한 %2 프로그램을 찾지 못했습니다. %3 패키지를 설치하세요</translation>
    </message>
    <message>
        <source>the compiler was stopped before it finished %1</source>
        <translation>%1 컴파일이 끝나기 전에 컴파일러를 중지했습니다</translation>
    </message>
    <message>
        <source>%1 does not compile</source>
        <translation>%1 파일이 컴파일되지 않습니다</translation>
    </message>
    <message>
        <source>no recipe compiles %1; there are recipes for %2, and you can add one to %3</source>
        <translation>%1 파일을 컴파일할 빌드 설정이 없습니다. %2 빌드 설정이 있으며, %3 파일에 추가할 수 있습니다</translation>
    </message>
    <message>
        <source>No shell reads the command. Give the program and its arguments as separate words, with no redirection, or start with sh -c.</source>
        <translation>명령은 셸을 거치지 않습니다. 리다이렉션 없이 프로그램과 인자를 따로 쓰거나, sh -c로 시작하세요.</translation>
    </message>
    <message>
        <source>the recipe %1 has an unknown field &apos;%2&apos;</source>
        <translation>%1 빌드 설정에 알 수 없는 &apos;%2&apos; 필드가 있습니다</translation>
    </message>
    <message>
        <source>the recipe %1 needs the fields extensions and run</source>
        <translation>%1 빌드 설정에는 extensions와 run 필드가 필요합니다</translation>
    </message>
    <message>
        <source>the recipes are not valid: %1</source>
        <translation>빌드 설정이 올바르지 않습니다: %1</translation>
    </message>
    <message>
        <source>the program ended with exit status %1%2</source>
        <translation>프로그램이 종료 코드 %1(으)로 끝났습니다%2</translation>
    </message>
    <message>
        <source>the program ran out of stack (%1)</source>
        <translation>프로그램의 스택이 넘쳤습니다 (%1)</translation>
    </message>
    <message>
        <source>the program touched memory that is not its own (%1)</source>
        <translation>프로그램이 잘못된 메모리에 접근했습니다 (%1)</translation>
    </message>
    <message>
        <source>the program made an arithmetic fault, such as a division by zero (%1)</source>
        <translation>0으로 나누기 같은 산술 오류가 났습니다 (%1)</translation>
    </message>
    <message>
        <source>the program aborted (%1)%2</source>
        <translation>프로그램이 비정상 종료했습니다 (%1)%2</translation>
    </message>
    <message>
        <source>the program was killed by %1%2</source>
        <translation>프로그램이 %1 때문에 종료되었습니다%2</translation>
    </message>
    <message>
        <source>the program needs more than %1 MiB of memory</source>
        <translation>프로그램에 %1 MiB보다 많은 메모리가 필요합니다</translation>
    </message>
    <message>
        <source>the command opens a %1 quote and never closes it</source>
        <translation>명령에서 연 %1 따옴표가 닫히지 않았습니다</translation>
    </message>
    <message>
        <source>line %1 is blank, but each line must hold one answer</source>
        <translation>%1번째 줄이 비어 있습니다. 한 줄에 답이 하나씩 있어야 합니다</translation>
    </message>
    <message>
        <source>line %1 holds more than one answer: &apos;%2&apos;</source>
        <translation>%1번째 줄에 답이 둘 이상 있습니다: &apos;%2&apos;</translation>
    </message>
    <message>
        <source>line %1 must be &apos;%2&apos;, on one line with single spaces, but is &apos;%3&apos;</source>
        <translation>%1번째 줄은 공백 하나로 구분한 한 줄 &apos;%2&apos;이어야 하는데 &apos;%3&apos;입니다</translation>
    </message>
    <message>
        <source>no shape is called &apos;%1&apos;; this kind has %2</source>
        <translation>&apos;%1&apos; 모양은 없습니다. 이 종류의 모양: %2</translation>
    </message>
    <message>
        <source>%1x%2 is over the limit of %3 cells</source>
        <translation>%1x%2 크기는 제한인 %3칸을 넘습니다</translation>
    </message>
    <message>
        <source>so many cases of this size could pass the file size limit of 1 GiB</source>
        <translation>이 크기의 케이스를 이만큼 만들면 파일 크기 제한 1 GiB를 넘을 수 있습니다</translation>
    </message>
    <message>
        <source>a length is for tilt boards, and takes the place of a shape</source>
        <translation>길이는 기울이기 미로에만, 모양 대신 지정합니다</translation>
    </message>
    <message>
        <source>found no maze of the shape %1 in the size %2x%3</source>
        <translation>%2x%3 크기에서 %1 모양의 미로를 찾지 못했습니다</translation>
    </message>
    <message>
        <source>each side must be from %1 to %2</source>
        <translation>각 변의 길이는 %1 이상 %2 이하여야 합니다</translation>
    </message>
    <message>
        <source>there was no time to run this case by itself</source>
        <translation>이 케이스를 따로 실행할 시간이 없었습니다</translation>
    </message>
    <message>
        <source>a robot maze needs at least two cells</source>
        <translation>로봇 미로에는 칸이 둘 이상 있어야 합니다</translation>
    </message>
    <message>
        <source>scattered walls</source>
        <translation>흩어진 벽</translation>
    </message>
    <message>
        <source>L at tail + k * period, or one either side</source>
        <translation>L이 꼬리 + k * 주기이거나 그 바로 앞뒤</translation>
    </message>
    <message>
        <source>corridors and dead ends</source>
        <translation>통로와 막다른 길</translation>
    </message>
    <message>
        <source>L around 2^31, 2^32 and 10^18</source>
        <translation>L이 2^31, 2^32, 10^18 부근</translation>
    </message>
    <message>
        <source>a long walk before the cycle</source>
        <translation>사이클 전의 긴 꼬리</translation>
    </message>
    <message>
        <source>a single row</source>
        <translation>한 행</translation>
    </message>
    <message>
        <source>a long period</source>
        <translation>긴 주기</translation>
    </message>
    <message>
        <source>a single column</source>
        <translation>한 열</translation>
    </message>
    <message>
        <source>the full 100x100</source>
        <translation>최대 크기 100x100</translation>
    </message>
    <message>
        <source>no hole yet</source>
        <translation>아직 구멍이 없습니다</translation>
    </message>
    <message>
        <source>a board with a border is at least 3x3</source>
        <translation>테두리가 있는 판은 3x3 이상이어야 합니다</translation>
    </message>
    <message>
        <source>drains in 10 tilts only if one is followed by its opposite</source>
        <translation>바로 반대로 기울여야만 10번 안에 모든 공이 빠짐</translation>
    </message>
    <message>
        <source>the shortest sequence is at the limit</source>
        <translation>최단 해의 길이가 제한과 같음</translation>
    </message>
    <message>
        <source>the shortest sequence is one over the limit</source>
        <translation>최단 해의 길이가 제한보다 하나 김</translation>
    </message>
    <message>
        <source>some cell never drains</source>
        <translation>공이 갇히는 칸이 있음</translation>
    </message>
    <message>
        <source>the hole in the top row</source>
        <translation>구멍이 맨 위 행에 있음</translation>
    </message>
    <message>
        <source>the hole in the right column</source>
        <translation>구멍이 맨 오른쪽 열에 있음</translation>
    </message>
    <message>
        <source>the hole in the bottom row</source>
        <translation>구멍이 맨 아래 행에 있음</translation>
    </message>
    <message>
        <source>the hole in the left column</source>
        <translation>구멍이 맨 왼쪽 열에 있음</translation>
    </message>
    <message>
        <source>10 wide, with a row that is free from wall to wall</source>
        <translation>너비 10, 벽에서 벽까지 비어 있는 행이 있음</translation>
    </message>
    <message>
        <source>a board with a free cell needs at least one tilt</source>
        <translation>빈칸이 있는 판은 한 번 이상 기울여야 합니다</translation>
    </message>
    <message>
        <source>no %1x%2 board needs %3 tilts</source>
        <translation>%3번 기울여야 하는 %1x%2 판은 없습니다</translation>
    </message>
    <message>
        <source>found no %1x%2 board whose optimum is %3 in %4 s; try a larger size or a smaller length</source>
        <translation>최단 길이가 %3인 %1x%2 판을 %4초 안에 찾지 못했습니다. 크기를 키우거나 길이를 줄여 보세요</translation>
    </message>
    <message>
        <source>the file must end with %1</source>
        <translation>파일은 %1 줄로 끝나야 합니다</translation>
    </message>
    <message>
        <source>the legend gives &apos;%1&apos; two meanings</source>
        <translation>범례에서 &apos;%1&apos;에 뜻이 두 개 지정되었습니다</translation>
    </message>
    <message>
        <source>this grid is written in other characters: %1</source>
        <translation>이 격자는 다른 문자로 적혀 있습니다: %1</translation>
    </message>
    <message>
        <source>a Moving AI map gives its height and its width here</source>
        <translation>Moving AI 지도에서는 여기에 높이와 너비가 와야 합니다</translation>
    </message>
    <message>
        <source>case %1 has no free cell, so its answer is the empty line</source>
        <translation>케이스 %1에는 빈칸이 없어서 답이 빈 줄입니다</translation>
    </message>
    <message>
        <source>case %1 and %2 more have no free cell, so their answers are empty lines</source>
        <translation>케이스 %1 외 %2개에는 빈칸이 없어서 답이 빈 줄입니다</translation>
    </message>
    <message>
        <source>this header is cut short or damaged</source>
        <translation>이 헤더는 중간에 잘렸거나 손상되었습니다</translation>
    </message>
    <message>
        <source>this line may be a row, but its bytes are in another encoding: save as UTF-8</source>
        <translation>이 줄은 행일 수 있지만 인코딩이 다릅니다: UTF-8로 저장해 주세요</translation>
    </message>
    <message>
        <source>no maze found, but a program starts here</source>
        <translation>미로는 없고, 여기서 프로그램이 시작됩니다</translation>
    </message>
    <message>
        <source>the gap beside these rows may lie inside one maze or between two: remove it, or give each maze a header</source>
        <translation>이 행들 옆의 빈 줄이 한 미로 안에 있는지 두 미로 사이에 있는지 알 수 없습니다: 빈 줄을 지우거나 미로마다 헤더를 붙여 주세요</translation>
    </message>
    <message>
        <source>a whole row or column is blank, which may be a margin or floor: add a header, or write the floor as dots</source>
        <translation>한 행이나 열 전체가 공백인데, 여백인지 빈칸인지 알 수 없습니다: 헤더를 붙이거나 빈칸을 점으로 적어 주세요</translation>
    </message>
    <message>
        <source>the header says %1 rows, but the lines below it do not show so many</source>
        <translation>헤더에는 %1행으로 적혀 있지만 아래 줄에서 그만큼을 가려낼 수 없습니다</translation>
    </message>
    <message>
        <source>&apos;S&apos; and &apos;E&apos; cannot both be the robot; as a start and an end, they are a free cell and a hole</source>
        <translation>&apos;S&apos;와 &apos;E&apos;가 둘 다 로봇일 수는 없습니다. 출발점과 도착점이라면 각각 빈칸과 구멍입니다</translation>
    </message>
    <message>
        <source>this is neither a header nor a row, yet more of a maze follows on line %1: remove one or the other</source>
        <translation>이 줄은 헤더도 행도 아닌데 %1번째 줄에서 미로가 이어집니다: 둘 중 하나를 지워 주세요</translation>
    </message>
    <message>
        <source>only the judge&apos;s own format may have more than %1 lines</source>
        <translation>%1줄을 넘는 입력은 채점 형식 그대로여야 합니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be a cell, which is one character: replace it everywhere, such as by # or .</source>
        <translation>칸은 한 글자여야 하므로 &apos;%1&apos;은(는) 칸이 될 수 없습니다: 모두 #이나 . 등으로 바꿔 주세요</translation>
    </message>
    <message>
        <source>these rows are far shorter than the maze is wide</source>
        <translation>이 행들은 미로의 너비보다 훨씬 짧습니다</translation>
    </message>
    <message>
        <source>a Moving AI map</source>
        <translation>Moving AI 지도</translation>
    </message>
    <message>
        <source>HTML</source>
        <translation>HTML</translation>
    </message>
    <message>
        <source>source code</source>
        <translation>소스 코드</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>마크다운</translation>
    </message>
    <message>
        <source>a spreadsheet</source>
        <translation>스프레드시트</translation>
    </message>
    <message>
        <source>a grid with a header</source>
        <translation>헤더가 있는 격자</translation>
    </message>
    <message>
        <source>a bare grid</source>
        <translation>헤더가 없는 격자</translation>
    </message>
    <message>
        <source>this UTF-16 text is damaged: save as UTF-8</source>
        <translation>UTF-16 텍스트가 손상되었습니다: UTF-8로 저장해 주세요</translation>
    </message>
    <message>
        <source>the reading was stopped</source>
        <translation>읽기를 중단했습니다</translation>
    </message>
    <message>
        <source>every second column is blank, which may be spacing or floor: it takes a header that fits, or dots for the floor, to tell</source>
        <translation>한 열 건너 공백인데, 간격인지 빈칸인지 알 수 없습니다: 크기가 맞는 헤더를 붙이거나 빈칸을 점으로 적어 주세요</translation>
    </message>
    <message>
        <source>a spreadsheet may have rounded &apos;%1&apos;: type L again in a text editor, with all its digits</source>
        <translation>스프레드시트가 &apos;%1&apos;을(를) 반올림했을 수 있습니다: 텍스트 편집기에서 L의 모든 자리를 다시 적어 주세요</translation>
    </message>
    <message>
        <source>this row is %1 wide, but the maze is %2 wide, so it may be damaged or its blanks trimmed: mend it, or write the floor as dots</source>
        <translation>이 행은 너비가 %1이고 미로는 %2인데, 손상된 것인지 끝의 공백이 잘린 것인지 알 수 없습니다: 고치거나 빈칸을 점으로 적어 주세요</translation>
    </message>
    <message>
        <source>a label or a note stands beside what may be a row: remove it, or the whole line</source>
        <translation>행으로 보이는 내용 옆에 레이블이나 메모가 있습니다: 그 부분이나 줄 전체를 지워 주세요</translation>
    </message>
    <message>
        <source>this line may be a row, or stand for some: mend it, remove it, or add a header</source>
        <translation>이 줄은 행이거나 생략된 행을 뜻할 수 있습니다: 고치거나 지우거나 헤더를 붙여 주세요</translation>
    </message>
    <message>
        <source>no maze found, and this line is in another encoding: save as UTF-8</source>
        <translation>미로를 찾지 못했고, 이 줄은 인코딩이 다릅니다: UTF-8로 저장해 주세요</translation>
    </message>
    <message>
        <source>no maze found: no line is a header or a row of cells</source>
        <translation>미로를 찾지 못했습니다: 헤더도 칸으로 된 행도 없습니다</translation>
    </message>
    <message>
        <source>this row&apos;s tabs or separators differ from the others&apos;: write all alike</source>
        <translation>이 행은 탭이나 구분 문자가 다른 행과 다릅니다: 모든 행을 같은 방식으로 적어 주세요</translation>
    </message>
    <message>
        <source>the blanks here may part two mazes, set off a mark, or be floor: keep only the cells, with each row on a line of its own</source>
        <translation>이 공백이 두 미로의 경계인지, 표시 뒤의 간격인지, 빈칸인지 알 수 없습니다: 칸만 남기고 한 줄에 한 행씩 적어 주세요</translation>
    </message>
    <message>
        <source>this row does not lie within the %1 columns below its header</source>
        <translation>이 행이 헤더 아래 %1개 열 안에 들어오지 않습니다</translation>
    </message>
    <message>
        <source>this cell is merged with others: unmerge them</source>
        <translation>이 칸은 다른 칸과 병합되어 있습니다: 병합을 풀어 주세요</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may change the rows or hide one, so this text is not the grid: print the grid, or write just its rows in one list</source>
        <translation>&apos;%1&apos;이(가) 행을 바꾸거나 숨길 수 있어서 적힌 내용을 격자로 볼 수 없습니다: 격자를 출력하거나 행만 목록 하나에 적어 주세요</translation>
    </message>
    <message>
        <source>this line may belong to a maze, but text, a gap or 0 0 0 parts it from the rest: remove one</source>
        <translation>이 줄은 미로의 일부일 수 있지만 글이나 빈 줄, 0 0 0 때문에 나머지와 떨어져 있습니다: 한쪽을 지워 주세요</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a robot, whose header is H W L</source>
        <translation>&apos;%1&apos;은(는) 로봇인데, 로봇 미로의 헤더는 H W L입니다</translation>
    </message>
    <message>
        <source>cannot write %1: %2; it holds only a part of the new content</source>
        <translation>%1에 쓸 수 없습니다: %2. 파일에는 새 내용의 일부만 들어 있습니다</translation>
    </message>
    <message>
        <source>cannot write %1: %2; it may be damaged, and the new content is whole in %3</source>
        <translation>%1에 쓸 수 없습니다: %2. 파일이 손상되었을 수 있으며, 새 내용은 %3에 온전히 남아 있습니다</translation>
    </message>
    <message>
        <source>If it is a source file, give it with --source.</source>
        <translation>소스 파일이라면 --source로 지정해 주세요.</translation>
    </message>
    <message>
        <source>%1 is part of a program; choose another name</source>
        <translation>%1은(는) 프로그램의 일부입니다. 다른 이름을 골라 주세요</translation>
    </message>
    <message>
        <source>A judge would refuse this source: it runs only a class Main, in no package, and no other class may be public.</source>
        <translation>채점기는 이 소스를 받지 않습니다. 패키지가 없는 Main 클래스만 실행하며, 다른 클래스는 public일 수 없습니다.</translation>
    </message>
    <message>
        <source>The source uses the type long, which has 32 bits on Windows but had 64 on the judge, and this L needs more than 32. With long long it works on both.</source>
        <translation>이 소스는 long 자료형을 씁니다. long은 채점기에서 64비트였지만 Windows에서는 32비트이고, 이 L은 32비트에 들어가지 않습니다. long long은 양쪽 모두 64비트입니다.</translation>
    </message>
    <message>
        <source>the limits of the recipe %1 must be c, java, python or pypy</source>
        <translation>빌드 설정 %1의 limits는 c, java, python, pypy 중 하나여야 합니다</translation>
    </message>
    <message>
        <source>the program was still running after %1 s</source>
        <translation>%1초가 지나도 프로그램이 끝나지 않았습니다</translation>
    </message>
    <message>
        <source>the program needs more than %1 s of processor time</source>
        <translation>프로그램이 CPU 시간을 %1초보다 많이 씁니다</translation>
    </message>
    <message>
        <source>the program sleeps or waits: in %1 s by the clock it used %2 s of processor time</source>
        <translation>프로그램이 멈춰서 기다립니다. 실제 시간 %1초 동안 CPU 시간은 %2초만 썼습니다</translation>
    </message>
    <message>
        <source>a thread of the program died: %1</source>
        <translation>프로그램의 스레드가 비정상 종료했습니다: %1</translation>
    </message>
    <message>
        <source>the output is in UTF-16, but a judge takes only plain ASCII</source>
        <translation>출력이 UTF-16입니다. 채점기는 ASCII만 받습니다</translation>
    </message>
    <message>
        <source>the output has a byte-order mark, which a judge takes for part of an answer</source>
        <translation>출력에 BOM이 있습니다. 채점기는 이것을 답의 일부로 읽습니다</translation>
    </message>
    <message>
        <source>the output has a no-break space, which a judge takes for part of an answer</source>
        <translation>출력에 줄 바꿈 없는 공백(NBSP)이 있습니다. 채점기는 이것을 답의 일부로 읽습니다</translation>
    </message>
    <message>
        <source>the output has a Ctrl+Z, which a judge takes for part of an answer</source>
        <translation>출력에 Ctrl+Z 문자가 있습니다. 채점기는 이것을 답의 일부로 읽습니다</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not plain ASCII, which is all that a judge takes</source>
        <translation>&apos;%1&apos;에 ASCII가 아닌 문자가 있습니다. 채점기는 ASCII만 받습니다</translation>
    </message>
    <message>
        <source>The first %1 of the test&apos;s %2 cases pass when the file is split up, but take %3 ms in all.</source>
        <translation>이 테스트의 케이스 %2개 중 처음 %1개는 파일을 나누어 실행하면 통과하지만, 모두 합해 %3 ms가 걸립니다.</translation>
    </message>
    <message>
        <source>this line starts a %1 file, but a %2 file is wanted</source>
        <translation>이 줄은 %1 파일의 시작인데, %2 파일이어야 합니다</translation>
    </message>
    <message>
        <source>the judge never gives a case like case %1, so a right program may fail on it</source>
        <translation>채점기는 케이스 %1 같은 입력을 주지 않으므로, 맞는 프로그램도 여기서 틀릴 수 있습니다</translation>
    </message>
    <message>
        <source>It stops at line %1 of %2: %3</source>
        <translation>%2의 %1번 줄에서 멈춥니다: %3</translation>
    </message>
    <message>
        <source>It stops with %4, at line %1 of %2: %3</source>
        <translation>%2의 %1번 줄에서 멈춥니다(%4): %3</translation>
    </message>
    <message>
        <source>Built with checks for undefined behaviour, it is stopped by one on this input.</source>
        <translation>미정의 동작을 검사하도록 빌드하면 이 입력에서 검사에 걸립니다.</translation>
    </message>
    <message>
        <source>the standard library&apos;s check %1 fails</source>
        <translation>표준 라이브러리의 검사 %1 실패</translation>
    </message>
    <message>
        <source>The sanitizers stop it (%4), at line %1 of %2: %3</source>
        <translation>새니타이저가 %2의 %1번 줄에서 오류를 찾았습니다(%4): %3</translation>
    </message>
    <message>
        <source>The sanitizers stop it (%1).</source>
        <translation>새니타이저가 오류를 찾았습니다(%1).</translation>
    </message>
    <message>
        <source>It uses the value of an uninitialised variable or array.</source>
        <translation>초기화하지 않은 변수나 배열의 값을 사용합니다.</translation>
    </message>
    <message>
        <source>It does something else on this input when it is built with no optimisation and its uninitialised variables are filled.</source>
        <translation>최적화를 끄고 초기화하지 않은 변수에 값을 채워 빌드하면 이 입력에서 결과가 달라집니다.</translation>
    </message>
    <message>
        <source>The compiler warns of line %1 of %2: %3.</source>
        <translation>%2의 %1번 줄에 컴파일러 경고가 있습니다: %3.</translation>
    </message>
    <message>
        <source>Case %1 is answered right when it is run alone, but not among the others.</source>
        <translation>케이스 %1만 따로 실행하면 맞지만, 다른 케이스와 함께 실행하면 틀립니다.</translation>
    </message>
    <message>
        <source>Each of the %1 cases passes when it is run alone, but together they fail.</source>
        <translation>케이스 %1개를 하나씩 실행하면 모두 통과하지만, 함께 실행하면 실패합니다.</translation>
    </message>
    <message>
        <source>Its answers are right, but they run together. Check that each one ends with a line break.</source>
        <translation>답은 맞지만 서로 붙어 있습니다. 답마다 줄을 바꾸는지 확인하세요.</translation>
    </message>
    <message>
        <source>It answers only the first case of a file. Check for a missing loop, or a return inside it.</source>
        <translation>파일의 첫 케이스에만 답합니다. 반복문이 빠졌는지, 반복문 안에 return이 있는지 확인하세요.</translation>
    </message>
    <message>
        <source>One case seems to leave something behind for the next. Check for a table, a queue or a counter that is not reset.</source>
        <translation>앞 케이스의 값이 다음 케이스에 남는 것 같습니다. 초기화하지 않은 배열, 큐, 카운터가 있는지 확인하세요.</translation>
    </message>
    <message>
        <source>It does not repeat: %1 runs on the same input gave %2 different results, so no pattern in its answers can be trusted.</source>
        <translation>실행할 때마다 결과가 다릅니다. 같은 입력으로 %1번 실행해 %2가지 결과가 나왔으므로 오답의 경향은 믿을 수 없습니다.</translation>
    </message>
    <message>
        <source>In its one wrong answer, %1.</source>
        <translation>하나뿐인 오답에서 %1.</translation>
    </message>
    <message>
        <source>In %1 of %2 wrong answers, %3.</source>
        <translation>오답 %2개 중 %1개에서 %3.</translation>
    </message>
    <message>
        <source>The same also happens on mazes that it answers right.</source>
        <translation>답을 맞히는 미로에서도 같은 오류가 납니다.</translation>
    </message>
    <message>
        <source>Print one answer a line, with single spaces, and nothing else. Debug output belongs on standard error, which no judge reads.</source>
        <translation>한 줄에 답 하나만, 공백 한 칸으로 구분해 출력하세요. 디버그 출력은 채점하지 않는 표준 오류로 보내세요.</translation>
    </message>
    <message>
        <source>It runs out of stack. Check for a recursion that makes one call a move, or that never ends.</source>
        <translation>스택이 넘칩니다. 이동마다 한 번씩 호출하거나 끝나지 않는 재귀가 있는지 확인하세요.</translation>
    </message>
    <message>
        <source>Save the failing input, and time each part of the program on it. Look for work that is done again at every step, such as a search through a list or a copy of a table.</source>
        <translation>실패한 입력을 저장해 프로그램의 부분별 시간을 재 보세요. 리스트 검색이나 배열 복사처럼 단계마다 되풀이하는 일을 찾아보세요.</translation>
    </message>
    <message>
        <source>Check for prompts, labels or debug lines on standard output. A judge takes them for answers.</source>
        <translation>표준 출력에 안내 문구나 디버그 출력이 섞였는지 확인하세요. 채점기는 그것도 답으로 읽습니다.</translation>
    </message>
    <message>
        <source>Its answers are right, and it goes wrong only after the last one, at the end of the input.</source>
        <translation>답은 모두 맞고, 마지막 답을 출력한 뒤 입력의 끝에서 잘못됩니다.</translation>
    </message>
    <message>
        <source>It prints nothing, and writes the file %1.</source>
        <translation>아무것도 출력하지 않고 %1 파일을 만듭니다.</translation>
    </message>
    <message>
        <source>Check for a leftover freopen, or a file that it opens by name. The answers belong on standard output.</source>
        <translation>지우지 않은 freopen이나 이름으로 여는 파일이 있는지 확인하세요. 답은 표준 출력으로 내야 합니다.</translation>
    </message>
    <message>
        <source>It ends normally, but prints nothing.</source>
        <translation>정상적으로 끝나지만 아무것도 출력하지 않습니다.</translation>
    </message>
    <message>
        <source>It prints the same for each of them.</source>
        <translation>어느 케이스에나 같은 내용을 출력합니다.</translation>
    </message>
    <message>
        <source>No answer has the right form: it prints &apos;%1&apos; where &apos;%2&apos; would do.</source>
        <translation>형식에 맞는 답이 없습니다. 정답이 &apos;%2&apos;일 때 출력은 &apos;%1&apos;입니다.</translation>
    </message>
    <message>
        <source>It fails on each of %1 trivial cases, so no maze is to blame.</source>
        <translation>아주 쉬운 케이스 %1개에서 모두 실패하므로 특정 미로 때문이 아닙니다.</translation>
    </message>
    <message>
        <source>It answers a case of the other problem. Check that this is the program that you meant.</source>
        <translation>다른 문제의 케이스에는 답합니다. 채점하려던 프로그램이 맞는지 확인하세요.</translation>
    </message>
    <message>
        <source>It never reads its standard input.</source>
        <translation>표준 입력을 전혀 읽지 않습니다.</translation>
    </message>
    <message>
        <source>Check its path, and that no leftover freopen or file that it opens by name takes the place of standard input.</source>
        <translation>경로가 맞는지, 지우지 않은 freopen이나 이름으로 여는 파일이 표준 입력을 대신하지 않는지 확인하세요.</translation>
    </message>
    <message>
        <source>Run it by hand on this trivial input, and follow it line by line. It must print &apos;%1&apos; and end.</source>
        <translation>아래의 쉬운 입력으로 직접 실행하며 한 줄씩 따라가 보세요. &apos;%1&apos;만 출력하고 끝나야 합니다.</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>틀립니다</translation>
    </message>
    <message>
        <source>It crashes</source>
        <translation>런타임 에러가 납니다</translation>
    </message>
    <message>
        <source>It needs more than %1 ms</source>
        <translation>%1 ms 넘게 걸립니다</translation>
    </message>
    <message>
        <source>It fails</source>
        <translation>실패합니다</translation>
    </message>
    <message>
        <source>It fails, or needs more than %1 ms,</source>
        <translation>실패하거나 %1 ms 넘게 걸립니다</translation>
    </message>
    <message>
        <source>%3 on %1 of %2 mazes that were tried.</source>
        <translation>실행해 본 미로 %2개 중 %1개에서 %3.</translation>
    </message>
    <message>
        <source>on none of the other %1</source>
        <translation>나머지 %1개에서는 그런 일이 없습니다</translation>
    </message>
    <message>
        <source>on %2 of the other %1</source>
        <translation>나머지 %1개 중에서는 %2개뿐입니다</translation>
    </message>
    <message>
        <source>%3 on %1 of %2 mazes %5, and %4.</source>
        <translation>%5 미로 %2개 중 %1개에서 %3. %4.</translation>
    </message>
    <message>
        <source>%3 on %1 of %2 mazes %5 and %6, and %4.</source>
        <translation>%5 미로 가운데 %6 것 %2개 중 %1개에서 %3. %4.</translation>
    </message>
    <message>
        <source>that are wider than high</source>
        <translation>가로가 세로보다 긴</translation>
    </message>
    <message>
        <source>that are no wider than high</source>
        <translation>가로가 세로보다 길지 않은</translation>
    </message>
    <message>
        <source>that are higher than wide</source>
        <translation>세로가 가로보다 긴</translation>
    </message>
    <message>
        <source>that are no higher than wide</source>
        <translation>세로가 가로보다 길지 않은</translation>
    </message>
    <message>
        <source>that are not square</source>
        <translation>정사각형이 아닌</translation>
    </message>
    <message>
        <source>that are square</source>
        <translation>정사각형인</translation>
    </message>
    <message>
        <source>whose height is at least %1</source>
        <translation>세로가 %1 이상인</translation>
    </message>
    <message>
        <source>whose height is at most %1</source>
        <translation>세로가 %1 이하인</translation>
    </message>
    <message>
        <source>whose width is at least %1</source>
        <translation>가로가 %1 이상인</translation>
    </message>
    <message>
        <source>whose width is at most %1</source>
        <translation>가로가 %1 이하인</translation>
    </message>
    <message>
        <source>whose longer side is at least %1</source>
        <translation>긴 변이 %1 이상인</translation>
    </message>
    <message>
        <source>whose shorter side is at least %1</source>
        <translation>짧은 변이 %1 이상인</translation>
    </message>
    <message>
        <source>whose shorter side is at most %1</source>
        <translation>짧은 변이 %1 이하인</translation>
    </message>
    <message>
        <source>that have at least %1 cells</source>
        <translation>칸이 %1개 이상인</translation>
    </message>
    <message>
        <source>Its output holds every right answer, and extra text on 1 line: &apos;%1&apos;.</source>
        <translation>정답은 모두 출력하지만 한 줄에 다른 내용이 섞여 있습니다: &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Its output holds every right answer, and extra text on %2 lines. The first is &apos;%1&apos;.</source>
        <translation>정답은 모두 출력하지만 %2줄에 다른 내용이 섞여 있습니다. 첫 번째는 &apos;%1&apos;입니다.</translation>
    </message>
    <message>
        <source>Its work seems to grow with L. Check that it finds the cycle and skips whole laps.</source>
        <translation>L이 클수록 일이 늘어나는 것 같습니다. 사이클을 찾아 바퀴 단위로 건너뛰는지 확인하세요.</translation>
    </message>
    <message>
        <source>It is right while L fits 32 bits, so only a large L breaks it. Check for an int that holds L, or a number made from L.</source>
        <translation>L이 32비트에 들어갈 때는 맞고, 더 클 때만 틀립니다. L이나 L로 계산한 값을 int에 담는지 확인하세요.</translation>
    </message>
    <message>
        <source>It is right while a double holds L exactly, so only a large L breaks it. Check for a floating-point number or division.</source>
        <translation>L을 double로 정확히 나타낼 수 있을 때는 맞고, 더 클 때만 틀립니다. 실수 변수나 실수 나눗셈을 쓰는지 확인하세요.</translation>
    </message>
    <message>
        <source>It seems to turn only once before a move. Check for an if where the turn needs a loop.</source>
        <translation>이동하기 전에 한 번만 도는 것 같습니다. 회전에 반복문 대신 if를 썼는지 확인하세요.</translation>
    </message>
    <message>
        <source>It passes the small mazes, and overruns an array on a large one. Check the sizes of its arrays: a walk can have four states for each cell.</source>
        <translation>작은 미로는 통과하지만 큰 미로에서 배열 범위를 벗어납니다. 배열의 크기를 확인하세요. 상태는 칸마다 네 개까지 있습니다.</translation>
    </message>
    <message>
        <source>whose L reaches the first repeat of a state</source>
        <translation>L이 상태가 처음 반복되는 단계 이상인</translation>
    </message>
    <message>
        <source>whose L ends before any state repeats</source>
        <translation>상태가 반복되기 전에 끝나는</translation>
    </message>
    <message>
        <source>whose L goes past the first repeat of a state</source>
        <translation>L이 상태가 처음 반복되는 단계보다 큰</translation>
    </message>
    <message>
        <source>whose L is exactly the step of the first repeat</source>
        <translation>L이 상태가 처음 반복되는 단계와 같은</translation>
    </message>
    <message>
        <source>whose L ends before the cycle begins</source>
        <translation>사이클에 들어가기 전에 끝나는</translation>
    </message>
    <message>
        <source>whose L reaches the cycle</source>
        <translation>사이클에 들어간 뒤에 끝나는</translation>
    </message>
    <message>
        <source>whose L ends a whole number of laps after the cycle&apos;s entry</source>
        <translation>몇 바퀴를 돌아 사이클 진입점에서 끝나는</translation>
    </message>
    <message>
        <source>whose L ends on the last step of a lap</source>
        <translation>한 바퀴의 마지막 단계에서 끝나는</translation>
    </message>
    <message>
        <source>whose L is a multiple of the period</source>
        <translation>L이 주기의 배수인</translation>
    </message>
    <message>
        <source>whose L is odd</source>
        <translation>L이 홀수인</translation>
    </message>
    <message>
        <source>whose L is even</source>
        <translation>L이 짝수인</translation>
    </message>
    <message>
        <source>whose start is not on the cycle</source>
        <translation>시작 상태가 사이클 밖에 있는</translation>
    </message>
    <message>
        <source>whose start is on the cycle</source>
        <translation>시작 상태가 사이클 위에 있는</translation>
    </message>
    <message>
        <source>whose tail is no multiple of the period</source>
        <translation>꼬리의 길이가 주기의 배수가 아닌</translation>
    </message>
    <message>
        <source>whose L is at least %1</source>
        <translation>L이 %1 이상인</translation>
    </message>
    <message>
        <source>whose L is at most %1</source>
        <translation>L이 %1 이하인</translation>
    </message>
    <message>
        <source>whose tail is at least %1</source>
        <translation>꼬리의 길이가 %1 이상인</translation>
    </message>
    <message>
        <source>whose period is at least %1</source>
        <translation>주기가 %1 이상인</translation>
    </message>
    <message>
        <source>whose period is at most %1</source>
        <translation>주기가 %1 이하인</translation>
    </message>
    <message>
        <source>whose tail and period add up to at least %1</source>
        <translation>꼬리의 길이와 주기의 합이 %1 이상인</translation>
    </message>
    <message>
        <source>where the robot turns</source>
        <translation>로봇이 한 번이라도 회전하는</translation>
    </message>
    <message>
        <source>where the robot never turns</source>
        <translation>로봇이 회전하지 않는</translation>
    </message>
    <message>
        <source>where one move needs at least two turns</source>
        <translation>한 자리에서 두 번 이상 돌아야 하는</translation>
    </message>
    <message>
        <source>where one move needs three turns</source>
        <translation>한 자리에서 세 번 돌아야 하는</translation>
    </message>
    <message>
        <source>where the robot faces the top edge</source>
        <translation>로봇이 위쪽 경계에 막히는</translation>
    </message>
    <message>
        <source>where the robot faces the right edge</source>
        <translation>로봇이 오른쪽 경계에 막히는</translation>
    </message>
    <message>
        <source>where the robot faces the bottom edge</source>
        <translation>로봇이 아래쪽 경계에 막히는</translation>
    </message>
    <message>
        <source>where the robot faces the left edge</source>
        <translation>로봇이 왼쪽 경계에 막히는</translation>
    </message>
    <message>
        <source>where the robot faces the top or left edge</source>
        <translation>로봇이 위쪽이나 왼쪽 경계에 막히는</translation>
    </message>
    <message>
        <source>where the robot faces the bottom or right edge</source>
        <translation>로봇이 아래쪽이나 오른쪽 경계에 막히는</translation>
    </message>
    <message>
        <source>where the robot faces an edge of the maze</source>
        <translation>로봇이 바깥 경계에 막히는</translation>
    </message>
    <message>
        <source>where the robot faces a # cell</source>
        <translation>로봇이 # 칸에 막히는</translation>
    </message>
    <message>
        <source>where the robot comes back to its start cell</source>
        <translation>로봇이 출발 칸으로 돌아오는</translation>
    </message>
    <message>
        <source>where the robot comes back to a cell with another heading</source>
        <translation>로봇이 같은 칸을 다른 방향으로 다시 지나는</translation>
    </message>
    <message>
        <source>where the robot starts with its way blocked</source>
        <translation>출발할 때 앞이 막혀 있는</translation>
    </message>
    <message>
        <source>where the robot starts with its way free</source>
        <translation>출발할 때 앞이 비어 있는</translation>
    </message>
    <message>
        <source>where the robot ends with its way blocked</source>
        <translation>끝날 때 앞이 막혀 있는</translation>
    </message>
    <message>
        <source>where the robot starts facing N or S</source>
        <translation>시작 방향이 N이나 S인</translation>
    </message>
    <message>
        <source>where the robot starts facing E or W</source>
        <translation>시작 방향이 E나 W인</translation>
    </message>
    <message>
        <source>where the robot starts in the first row or column</source>
        <translation>첫 행이나 첫 열에서 출발하는</translation>
    </message>
    <message>
        <source>where the robot starts in the last row</source>
        <translation>마지막 행에서 출발하는</translation>
    </message>
    <message>
        <source>where the robot starts in the last column</source>
        <translation>마지막 열에서 출발하는</translation>
    </message>
    <message>
        <source>whose start&apos;s row and column differ</source>
        <translation>출발 칸의 행과 열 번호가 다른</translation>
    </message>
    <message>
        <source>where the robot reaches row %1</source>
        <translation>로봇이 %1행이나 그 아래를 지나는</translation>
    </message>
    <message>
        <source>where the robot reaches column %1</source>
        <translation>로봇이 %1열이나 그 오른쪽을 지나는</translation>
    </message>
    <message>
        <source>where the robot starts facing %2</source>
        <translation>시작 방향이 %2인</translation>
    </message>
    <message>
        <source>where the robot does not start facing %2</source>
        <translation>%2 이외의 방향으로 시작하는</translation>
    </message>
    <message>
        <source>where the robot ends facing %2</source>
        <translation>마지막 방향이 %2인</translation>
    </message>
    <message>
        <source>where the robot makes a move to the %2</source>
        <translation>로봇이 %2 방향으로 이동하는</translation>
    </message>
    <message>
        <source>where the robot would in time face the top or left edge</source>
        <translation>계속 가면 위쪽이나 왼쪽 경계에 막히는</translation>
    </message>
    <message>
        <source>where the robot would in time face the bottom or right edge</source>
        <translation>계속 가면 아래쪽이나 오른쪽 경계에 막히는</translation>
    </message>
    <message>
        <source>where the robot would in time need two turns for one move</source>
        <translation>계속 가면 한 자리에서 두 번 돌게 되는</translation>
    </message>
    <message>
        <source>where the robot would in time come back to its start cell</source>
        <translation>계속 가면 출발 칸으로 돌아오는</translation>
    </message>
    <message>
        <source>Its count of moves seems to be off by one. Check the loop&apos;s bound, and the remainder after the cycle.</source>
        <translation>이동 횟수가 하나 어긋난 것 같습니다. 반복문의 범위와 사이클 뒤의 나머지 계산을 확인하세요.</translation>
    </message>
    <message>
        <source>it has the right cell with the heading of another move</source>
        <translation>칸은 맞지만 다른 단계의 방향을 출력합니다</translation>
    </message>
    <message>
        <source>Only the heading is wrong. Check the one that it stores where the cycle begins, and that it does not turn after move L.</source>
        <translation>방향만 틀립니다. 사이클 진입점에 저장하는 방향과, L번째 이동 뒤에 회전하지 않는지 확인하세요.</translation>
    </message>
    <message>
        <source>it has the right cell with another heading</source>
        <translation>칸은 맞지만 방향이 다릅니다</translation>
    </message>
    <message>
        <source>its row and column are both one too small</source>
        <translation>행과 열이 모두 1 작습니다</translation>
    </message>
    <message>
        <source>Check the output line: the judge counts rows and columns from 1.</source>
        <translation>출력하는 부분을 확인하세요. 행과 열은 1부터 셉니다.</translation>
    </message>
    <message>
        <source>its row and column have changed places</source>
        <translation>행과 열이 서로 바뀌었습니다</translation>
    </message>
    <message>
        <source>Check the output line: the judge wants the row first, and then the column.</source>
        <translation>출력하는 부분을 확인하세요. 행이 먼저이고 열이 나중입니다.</translation>
    </message>
    <message>
        <source>it prints the robot&apos;s state one move too early</source>
        <translation>한 번 덜 이동한 상태를 출력합니다</translation>
    </message>
    <message>
        <source>it prints the robot&apos;s state one move too late</source>
        <translation>한 번 더 이동한 상태를 출력합니다</translation>
    </message>
    <message>
        <source>it ends like a robot that turns left at a wall</source>
        <translation>벽에서 왼쪽으로 도는 로봇과 같은 칸에서 끝납니다</translation>
    </message>
    <message>
        <source>Check the direction of its turn, and the order of its headings. The robot turns right.</source>
        <translation>회전 방향과 방향 배열의 순서를 확인하세요. 로봇은 오른쪽으로 돕니다.</translation>
    </message>
    <message>
        <source>it ends like a robot that counts each turn as a move</source>
        <translation>회전도 이동으로 세는 로봇과 같은 칸에서 끝납니다</translation>
    </message>
    <message>
        <source>Check what it counts as a move. A turn is none: only a step ahead counts.</source>
        <translation>무엇을 이동으로 세는지 확인하세요. 회전은 세지 않고 앞으로 나아간 것만 셉니다.</translation>
    </message>
    <message>
        <source>it ends like a robot that cannot enter its start cell again</source>
        <translation>출발 칸에 다시 들어가지 못하는 로봇과 같은 칸에서 끝납니다</translation>
    </message>
    <message>
        <source>Check its test for a free cell. The start cell is free too, although it holds a letter.</source>
        <translation>빈칸을 판별하는 조건을 확인하세요. 글자가 적힌 출발 칸도 빈칸입니다.</translation>
    </message>
    <message>
        <source>it ends like a program that takes a cell seen again for a cycle</source>
        <translation>같은 칸을 다시 지나면 사이클로 보는 프로그램과 같은 칸에서 끝납니다</translation>
    </message>
    <message>
        <source>Check the key of its table of visits. A state repeats only if the heading is the same too.</source>
        <translation>방문 배열의 인덱스를 확인하세요. 방향까지 같아야 같은 상태입니다.</translation>
    </message>
    <message>
        <source>It seems to forget the moves before the cycle. Check that it takes the tail off L before the remainder, and adds it after.</source>
        <translation>사이클 전의 이동을 빠뜨린 것 같습니다. L에서 꼬리의 길이를 빼고 나머지를 구한 뒤 다시 더하는지 확인하세요.</translation>
    </message>
    <message>
        <source>it prints the state at the start</source>
        <translation>시작 상태를 출력합니다</translation>
    </message>
    <message>
        <source>it prints the state at which the cycle begins</source>
        <translation>사이클 진입점의 상태를 출력합니다</translation>
    </message>
    <message>
        <source>it prints the state at step L modulo the period</source>
        <translation>L을 주기로 나눈 나머지만큼 이동한 상태를 출력합니다</translation>
    </message>
    <message>
        <source>it prints the state at step L plus the tail</source>
        <translation>L보다 꼬리의 길이만큼 더 이동한 상태를 출력합니다</translation>
    </message>
    <message>
        <source>it prints the state at step L modulo 2^%1</source>
        <translation>L mod 2^%1만큼 이동한 상태를 출력합니다</translation>
    </message>
    <message>
        <source>what it prints is not a row, a column and a heading</source>
        <translation>출력이 행, 열, 방향의 형식이 아닙니다</translation>
    </message>
    <message>
        <source>it puts the robot outside the maze</source>
        <translation>로봇이 미로 밖에 있습니다</translation>
    </message>
    <message>
        <source>it puts the robot in a wall or outside the maze</source>
        <translation>로봇이 벽 속이나 미로 밖에 있습니다</translation>
    </message>
    <message>
        <source>it prints a state that the robot is in at another step</source>
        <translation>다른 단계의 상태를 출력합니다</translation>
    </message>
    <message>
        <source>it prints a state that the robot is never in</source>
        <translation>로봇이 한 번도 거치지 않는 상태를 출력합니다</translation>
    </message>
    <message>
        <source>It never prints the heading %1, which %2 of the right answers have.</source>
        <translation>정답 %2개의 방향이 %1인데, 이 방향을 한 번도 출력하지 않습니다.</translation>
    </message>
    <message>
        <source>With the right cell, it prints the heading %1 in place of %2 in %3 answers, and %2 in none.</source>
        <translation>칸이 맞는 답 %3개에서 %2 대신 %1 방향을 출력하고, %2 방향을 맞힌 적은 없습니다.</translation>
    </message>
    <message>
        <source>Work out step %1 by hand, and compare it with what your code does there.</source>
        <translation>%1단계를 손으로 계산해 보고, 코드가 그때 하는 일과 비교하세요.</translation>
    </message>
    <message>
        <source>The moves that it traces are right. Print its tail, its period and the step that L folds to: here they are %1, %2 and %3.</source>
        <translation>기록된 이동은 모두 맞습니다. 꼬리의 길이, 주기, L과 상태가 같은 첫 단계를 출력해 보세요. 이 미로에서는 각각 %1, %2, %3입니다.</translation>
    </message>
    <message>
        <source>Print each move to standard error with a line like this one, in your own names, and judge it again. The first wrong step is then named.</source>
        <translation>아래 줄의 변수 이름을 바꿔 넣어 이동마다 표준 오류로 출력하고 다시 채점하세요. 처음 틀린 단계를 알려 드립니다.</translation>
    </message>
    <message>
        <source>It seems to search too deep. Check its depth limit: past 10 tilts the answer is XHAE.</source>
        <translation>너무 깊이 탐색하는 것 같습니다. 깊이 제한을 확인하세요. 10번을 넘으면 답은 XHAE입니다.</translation>
    </message>
    <message>
        <source>It seems to search only %1 tilts deep. Check its depth limit: 10 tilts are allowed.</source>
        <translation>깊이 %1까지만 탐색하는 것 같습니다. 깊이 제한을 확인하세요. 10번까지 기울일 수 있습니다.</translation>
    </message>
    <message>
        <source>It fails just like a search in which a later tilt rolls a ball out of the hole again. Check that a ball that has dropped is gone.</source>
        <translation>구멍에 들어간 공이 다시 굴러 나오는 탐색과 똑같이 실패합니다. 빠진 공을 없애는지 확인하세요.</translation>
    </message>
    <message>
        <source>It never follows a tilt by its opposite. Check that it does not prune LR, RL, UD or DU: LR can drop a ball that R does not.</source>
        <translation>바로 반대로 기울이는 일이 없습니다. LR, RL, UD, DU를 가지치기하지 않는지 확인하세요. R로는 안 빠지는 공이 LR로는 빠질 수 있습니다.</translation>
    </message>
    <message>
        <source>that have a solution</source>
        <translation>해가 있는</translation>
    </message>
    <message>
        <source>whose answer is XHAE</source>
        <translation>답이 XHAE인</translation>
    </message>
    <message>
        <source>that drain, but only with more than 10 tilts</source>
        <translation>11번 이상 기울여야 풀리는</translation>
    </message>
    <message>
        <source>that need exactly 10 tilts</source>
        <translation>최소 횟수가 정확히 10번인</translation>
    </message>
    <message>
        <source>where every solution follows some tilt by its opposite</source>
        <translation>바로 반대로 기울여야만 풀리는</translation>
    </message>
    <message>
        <source>that need from %1 to 10 tilts</source>
        <translation>최소 횟수가 %1번에서 10번 사이인</translation>
    </message>
    <message>
        <source>that fewer than %1 tilts cannot drain</source>
        <translation>%1번 미만으로는 풀리지 않는</translation>
    </message>
    <message>
        <source>whose shortest solution has a length of at most %1</source>
        <translation>%1번 이하로 풀리는</translation>
    </message>
    <message>
        <source>where 10 tilts can leave at least %1 different sets of balls</source>
        <translation>10번 안에 나올 수 있는 위치 집합이 %1가지 이상인</translation>
    </message>
    <message>
        <source>where every solution has the tilt %2</source>
        <translation>%2 방향으로 기울여야만 풀리는</translation>
    </message>
    <message>
        <source>where every solution starts with %2</source>
        <translation>%2 방향으로 시작해야만 풀리는</translation>
    </message>
    <message>
        <source>whose hole is in the top row</source>
        <translation>구멍이 맨 위 행에 있는</translation>
    </message>
    <message>
        <source>whose hole is in the right column</source>
        <translation>구멍이 맨 오른쪽 열에 있는</translation>
    </message>
    <message>
        <source>whose hole is in the bottom row</source>
        <translation>구멍이 맨 아래 행에 있는</translation>
    </message>
    <message>
        <source>whose hole is in the left column</source>
        <translation>구멍이 맨 왼쪽 열에 있는</translation>
    </message>
    <message>
        <source>whose hole is at the top or on the left</source>
        <translation>구멍이 위쪽이나 왼쪽에 있는</translation>
    </message>
    <message>
        <source>whose hole is at the bottom or on the right</source>
        <translation>구멍이 아래쪽이나 오른쪽에 있는</translation>
    </message>
    <message>
        <source>whose hole is at the top or at the bottom</source>
        <translation>구멍이 위쪽이나 아래쪽에 있는</translation>
    </message>
    <message>
        <source>whose hole is on the left or on the right</source>
        <translation>구멍이 왼쪽이나 오른쪽에 있는</translation>
    </message>
    <message>
        <source>that have at least %1 free cells</source>
        <translation>빈칸이 %1개 이상인</translation>
    </message>
    <message>
        <source>whose number of free cells is at most %1</source>
        <translation>빈칸이 %1개 이하인</translation>
    </message>
    <message>
        <source>where a ball can roll %1 cells or more</source>
        <translation>공이 한 번에 %1칸 이상 구를 수 있는</translation>
    </message>
    <message>
        <source>that have a free cell in row %1 or below</source>
        <translation>%1행이나 그 아래에 빈칸이 있는</translation>
    </message>
    <message>
        <source>that have a free cell in column %1 or beyond</source>
        <translation>%1열이나 그 오른쪽에 빈칸이 있는</translation>
    </message>
    <message>
        <source>it prints XHAE where there is a solution</source>
        <translation>해가 있는데도 XHAE를 출력합니다</translation>
    </message>
    <message>
        <source>its sequence works, but has more than 10 tilts</source>
        <translation>공은 모두 빠지지만 10번을 넘습니다</translation>
    </message>
    <message>
        <source>its sequence works, but is longer than is allowed</source>
        <translation>공은 모두 빠지지만 허용된 길이를 넘습니다</translation>
    </message>
    <message>
        <source>it prints neither XHAE nor a sequence, but a word such as &apos;%1&apos;</source>
        <translation>XHAE도 기울이는 순서도 아닌 &apos;%1&apos; 같은 말을 출력합니다</translation>
    </message>
    <message>
        <source>its sequence works when it is read backward</source>
        <translation>순서를 거꾸로 읽으면 맞습니다</translation>
    </message>
    <message>
        <source>Check the order in which it prints the path. One that is traced from its end must be reversed.</source>
        <translation>경로를 출력하는 순서를 확인하세요. 끝에서부터 역추적한 경로는 뒤집어야 합니다.</translation>
    </message>
    <message>
        <source>its sequence works when the letters %1 are read as %2</source>
        <translation>%1 글자를 각각 %2 글자로 바꾸면 맞습니다</translation>
    </message>
    <message>
        <source>Check that its letters are in the order of its table of directions.</source>
        <translation>글자의 순서가 방향 배열의 순서와 같은지 확인하세요.</translation>
    </message>
    <message>
        <source>its sequence ends as soon as one ball has dropped</source>
        <translation>공 하나가 빠지자마자 순서가 끝납니다</translation>
    </message>
    <message>
        <source>Check its test for the goal. The sequence must drop the ball from every start cell.</source>
        <translation>종료 조건을 확인하세요. 어느 칸에서 출발한 공이든 빠져야 합니다.</translation>
    </message>
    <message>
        <source>its sequence would work with one more tilt at its end</source>
        <translation>끝에 한 번 더 기울이면 맞습니다</translation>
    </message>
    <message>
        <source>its sequence would work with one more tilt in front</source>
        <translation>앞에 한 번 더 기울이면 맞습니다</translation>
    </message>
    <message>
        <source>its sequence leaves balls on the board</source>
        <translation>공이 판에 남습니다</translation>
    </message>
    <message>
        <source>None of its %1 sequences has the letter %2.</source>
        <translation>출력한 순서 %1개 어디에도 %2 글자가 없습니다.</translation>
    </message>
    <message>
        <source>It missed %1, the shortest sequence for this board. Make your program apply these tilts, and compare its balls after each one with the replay.</source>
        <translation>이 판의 최단 순서는 %1입니다. 프로그램에서 이 순서대로 기울여 보고, 기울일 때마다 공의 위치를 재생 화면과 비교하세요.</translation>
    </message>
    <message>
        <source>Run it on this board alone, and check that its search ends and prints XHAE if it finds no sequence.</source>
        <translation>이 판만 넣어 실행하고, 순서를 찾지 못하면 탐색을 끝내고 XHAE를 출력하는지 확인하세요.</translation>
    </message>
    <message>
        <source>Make your program apply its own sequence %1, and compare its balls after each tilt with the replay.</source>
        <translation>프로그램이 출력한 %1 순서대로 기울여 보고, 기울일 때마다 공의 위치를 재생 화면과 비교하세요.</translation>
    </message>
    <message>
        <source>It passes if a blank line follows each case, which the judge does not give.</source>
        <translation>케이스마다 뒤에 빈 줄을 넣으면 통과합니다. 실제 입력에는 빈 줄이 없습니다.</translation>
    </message>
    <message>
        <source>It passes if each case has one row more than its header says.</source>
        <translation>케이스마다 첫 줄에 적힌 수보다 행을 하나 더 주면 통과합니다.</translation>
    </message>
    <message>
        <source>It passes if each case has one row fewer than its header says.</source>
        <translation>케이스마다 첫 줄에 적힌 수보다 행을 하나 덜 주면 통과합니다.</translation>
    </message>
    <message>
        <source>It also fails on another maze that is run alone, number %1 of those that were tried.</source>
        <translation>다른 미로를 하나씩 실행해 보면 %1번째 미로에서도 실패합니다.</translation>
    </message>
    <message>
        <source>It seems to fold an L that ends in the tail. Check that it takes a remainder only once L has reached the cycle.</source>
        <translation>꼬리에서 끝나는 L에도 나머지를 취하는 것 같습니다. L이 사이클에 들어선 경우에만 나머지를 취하는지 확인하세요.</translation>
    </message>
    <message>
        <source>It seems to pick the wrong step once the walk repeats. Check its tail, its period, and how it takes the remainder.</source>
        <translation>상태가 반복된 뒤에 단계를 잘못 고르는 것 같습니다. 꼬리와 주기, 나머지 계산을 확인하세요.</translation>
    </message>
    <message>
        <source>only its row is wrong</source>
        <translation>행만 틀립니다</translation>
    </message>
    <message>
        <source>only its column is wrong</source>
        <translation>열만 틀립니다</translation>
    </message>
    <message>
        <source>On the failing board, %1 leaves the ball from these starts, %2 of %3: %4.</source>
        <translation>실패한 판을 %1 순서로 기울이면 출발 칸 %3개 중 %2개의 공이 남습니다: %4.</translation>
    </message>
    <message>
        <source>Of %2 failing mazes, it answers %1 right once they are turned on their side or upside down.</source>
        <translation>실패한 미로 %2개 중 %1개는 미로를 회전해서 주면 맞힙니다.</translation>
    </message>
    <message>
        <source>where every solution has a tilt that leaves the same number of balls</source>
        <translation>공의 수가 줄지 않는 기울이기를 거쳐야만 풀리는</translation>
    </message>
    <message>
        <source>None of its %1 sequences starts with %2.</source>
        <translation>출력한 순서 %1개 가운데 %2 글자로 시작하는 것이 없습니다.</translation>
    </message>
    <message>
        <source>%1 of its %2 sequences are longer than the shortest, as those of a depth-first search are.</source>
        <translation>출력한 순서 %2개 중 %1개가 깊이 우선 탐색의 결과처럼 최단보다 깁니다.</translation>
    </message>
    <message>
        <source>%1 is the open file; choose another name</source>
        <translation>%1 파일은 지금 열려 있는 미로 파일입니다. 다른 이름을 고르세요</translation>
    </message>
    <message>
        <source>%1 exists already, with other content; choose another name, or remove it</source>
        <translation>%1에 이미 다른 내용이 있습니다. 다른 이름을 고르거나 먼저 지우세요</translation>
    </message>
    <message>
        <source>%1 is the current folder; name a new one</source>
        <translation>%1: 현재 폴더입니다. 새 폴더 이름을 지정하세요</translation>
    </message>
    <message>
        <source>cannot read the folder %1: %2</source>
        <translation>%1 폴더를 읽을 수 없습니다: %2</translation>
    </message>
    <message>
        <source>the folder %1 holds no source</source>
        <translation>%1 폴더에 소스 파일이 없습니다</translation>
    </message>
    <message>
        <source>the folder %1 holds no *.in file</source>
        <translation>%1 폴더에 *.in 파일이 없습니다</translation>
    </message>
    <message>
        <source>found %1 different mazes of this level and size, not %2; try a larger size</source>
        <translation>이 난이도와 크기로는 서로 다른 미로를 %2개 중 %1개만 찾았습니다. 크기를 늘려 보세요</translation>
    </message>
    <message>
        <source>a level takes the place of a shape or a length</source>
        <translation>난이도는 모양이나 길이와 함께 지정할 수 없습니다</translation>
    </message>
    <message>
        <source>a level gives at most %1 exercises at a time</source>
        <translation>난이도별 문제는 한 번에 %1개까지 만들 수 있습니다</translation>
    </message>
    <message>
        <source>tail + period is at most 30, and L is from 31 to 999</source>
        <translation>꼬리와 주기의 합이 30 이하, L은 31~999</translation>
    </message>
    <message>
        <source>a tail, and an L of five or six digits to fold</source>
        <translation>꼬리가 있고, 5~6자리 L을 나머지 연산으로 줄여야 함</translation>
    </message>
    <message>
        <source>L is near 10^18, and falls on the trap at the cycle&apos;s entry</source>
        <translation>L이 10^18에 가깝고, 사이클 진입점의 함정에 걸림</translation>
    </message>
    <message>
        <source>8 to 10 tilts, or a reversal, or XHAE</source>
        <translation>8~10번 기울이거나, 반대로 기울여야 하거나, XHAE</translation>
    </message>
    <message>
        <source>%1 to %2 tilts</source>
        <translation>%1~%2번 기울이기</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>out of memory</source>
        <translation>메모리가 부족합니다</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>푸는 중</translation>
    </message>
    <message>
        <source>Solving case %1</source>
        <translation>케이스 %1 푸는 중</translation>
    </message>
    <message>
        <source>Running your program</source>
        <translation>내 프로그램 실행 중</translation>
    </message>
    <message>
        <source>Checking the output</source>
        <translation>출력 채점 중</translation>
    </message>
    <message>
        <source>Case %1 is unfinished.</source>
        <translation>케이스 %1이(가) 미완성입니다.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>중지했습니다.</translation>
    </message>
    <message>
        <source>Looking for a failing maze</source>
        <translation>반례를 찾는 중</translation>
    </message>
    <message>
        <source>Shrinking the failing maze</source>
        <translation>반례를 줄이는 중</translation>
    </message>
    <message>
        <source>Cases passed: %1</source>
        <translation>통과한 케이스: %1</translation>
    </message>
    <message>
        <source>Found with seed %1.</source>
        <translation>시드 %1(으)로 찾았습니다.</translation>
    </message>
    <message>
        <source>Stopped. Cases passed: %1.</source>
        <translation>중지했습니다. 통과한 케이스: %1.</translation>
    </message>
    <message>
        <source>No failing maze found. Cases passed: %1.</source>
        <translation>반례를 찾지 못했습니다. 통과한 케이스: %1.</translation>
    </message>
    <message>
        <source>Checking your answer</source>
        <translation>내 답 채점 중</translation>
    </message>
    <message>
        <source>Finding the best way on</source>
        <translation>여기서부터의 최단 해를 찾는 중</translation>
    </message>
    <message>
        <source>Finding the optimum</source>
        <translation>최단 해를 찾는 중</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>표준 입력</translation>
    </message>
    <message>
        <source>%1, case %2</source>
        <translation>%1, 케이스 %2</translation>
    </message>
    <message>
        <source>tail %1, period %2, L = %3</source>
        <translation>꼬리 %1, 주기 %2, L = %3</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>%1단계</translation>
    </message>
    <message>
        <source>starts at %1</source>
        <translation>%1에서 출발</translation>
    </message>
    <message>
        <source>moved %1 to %2</source>
        <translation>%1 방향으로 %2까지 이동</translation>
    </message>
    <message>
        <source>blocked %1, turned %2, moved to %3</source>
        <translation>%1 막힘, %2 방향으로 돌아 %3까지 이동</translation>
    </message>
    <message>
        <source>blocked %1 and %2, turned %3, moved to %4</source>
        <translation>%1, %2 막힘, %3 방향으로 돌아 %4까지 이동</translation>
    </message>
    <message>
        <source>blocked %1, %2 and %3, turned %4, moved to %5</source>
        <translation>%1, %2, %3 막힘, %4 방향으로 돌아 %5까지 이동</translation>
    </message>
    <message>
        <source>the ball may be on any free cell: %1 in all</source>
        <translation>공은 어느 빈칸에나 있을 수 있습니다: 모두 %1칸</translation>
    </message>
    <message>
        <source>tilted %1: %2 dropped, %3 merged, %4 left</source>
        <translation>%1 기울임: %2개 빠짐, %3개 합쳐짐, %4개 남음</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>탐색을 중지했습니다.</translation>
    </message>
    <message>
        <source>Memory ran out.</source>
        <translation>메모리가 부족했습니다.</translation>
    </message>
    <message>
        <source>Time ran out.</source>
        <translation>시간이 다 되었습니다.</translation>
    </message>
    <message>
        <source>L falls within the tail, before the cycle starts.</source>
        <translation>L은 사이클이 시작되기 전인 꼬리에 있습니다.</translation>
    </message>
    <message>
        <source>Impossible: a ball at row %1, column %2 can never reach a hole.</source>
        <translation>불가능: %1행 %2열의 공은 구멍에 닿을 수 없습니다.</translation>
    </message>
    <message>
        <source>This board drains, but needs more than %1 tilts.</source>
        <translation>모든 공을 뺄 수 있지만 %1번보다 많이 기울여야 합니다.</translation>
    </message>
    <message>
        <source>There is no free cell, so no tilt is needed.</source>
        <translation>빈칸이 없어 기울일 필요가 없습니다.</translation>
    </message>
    <message>
        <source>Length %1, proved shortest.</source>
        <translation>길이 %1, 최단임이 증명되었습니다.</translation>
    </message>
    <message>
        <source>%1 This sequence of %2 works; none is shorter than %3.</source>
        <translation>%1 길이 %2인 이 해는 유효하며, %3보다 짧은 해는 없습니다.</translation>
    </message>
    <message>
        <source>%1 No sequence was found; none is shorter than %2.</source>
        <translation>%1 해를 찾지 못했으며, %2보다 짧은 해는 없습니다.</translation>
    </message>
    <message>
        <source>at least %1 tilts</source>
        <translation>최소 %1번</translation>
    </message>
    <message>
        <source>at least %1 tilts, at most %2</source>
        <translation>최소 %1번, 최대 %2번</translation>
    </message>
    <message>
        <source>? not judged</source>
        <translation>? 판정 못 함</translation>
    </message>
    <message>
        <source>✓ right</source>
        <translation>✓ 정답</translation>
    </message>
    <message>
        <source>✗ wrong</source>
        <translation>✗ 오답</translation>
    </message>
    <message>
        <source>The robot is walled in: free a cell next to it.</source>
        <translation>로봇이 벽에 갇혀 있습니다. 옆 칸을 하나 비우세요.</translation>
    </message>
    <message>
        <source>This maze has no robot yet.</source>
        <translation>이 미로에는 아직 로봇이 없습니다.</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>로봇</translation>
    </message>
    <message>
        <source>start</source>
        <translation>출발점</translation>
    </message>
    <message>
        <source>tail</source>
        <translation>꼬리</translation>
    </message>
    <message>
        <source>cycle</source>
        <translation>사이클</translation>
    </message>
    <message>
        <source>cycle entry</source>
        <translation>사이클 진입점</translation>
    </message>
    <message>
        <source>after L moves: %1</source>
        <translation>L번 이동 후: %1</translation>
    </message>
    <message>
        <source>yours: %1</source>
        <translation>내 답: %1</translation>
    </message>
    <message>
        <source>possible ball</source>
        <translation>공이 있을 수 있는 칸</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>구멍</translation>
    </message>
    <message>
        <source>followed ball</source>
        <translation>추적 중인 공</translation>
    </message>
    <message>
        <source>never drains</source>
        <translation>공이 갇히는 칸</translation>
    </message>
    <message>
        <source>start that yours fails to drain</source>
        <translation>내 답으로 빠지지 않는 출발 칸</translation>
    </message>
    <message>
        <source>shortest: %1</source>
        <translation>최단 해: %1</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>내 답</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>미로</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>준비 중…</translation>
    </message>
    <message>
        <source>This file has no cases.</source>
        <translation>이 파일에는 케이스가 없습니다.</translation>
    </message>
    <message>
        <source>free</source>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>row %1, column %2: %3</source>
        <translation>%1행 %2열: %3</translation>
    </message>
    <message>
        <source>Robot: tail and cycle</source>
        <translation>로봇: 꼬리와 사이클</translation>
    </message>
    <message>
        <source>Robot: a long lap</source>
        <translation>로봇: 긴 사이클</translation>
    </message>
    <message>
        <source>Tilt: drop every ball</source>
        <translation>기울이기: 모든 공 빼기</translation>
    </message>
    <message>
        <source>Tilt: two kinds of XHAE</source>
        <translation>기울이기: 두 가지 XHAE</translation>
    </message>
    <message>
        <source>Export the answers</source>
        <translation>답 내보내기</translation>
    </message>
    <message>
        <source>Copied the answers</source>
        <translation>답을 복사했습니다</translation>
    </message>
    <message>
        <source>The answers will be exported once all cases are solved. Esc cancels.</source>
        <translation>모든 케이스를 푼 뒤에 답을 내보냅니다. 취소하려면 Esc를 누르세요.</translation>
    </message>
    <message>
        <source>Answers that a time or memory limit left unproved: %1.</source>
        <translation>시간 또는 메모리 제한으로 증명하지 못한 답: %1개.</translation>
    </message>
    <message>
        <source>The answers were not exported: solving was interrupted.</source>
        <translation>풀이가 중단되어 답을 내보내지 않았습니다.</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 내보내는 중</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 내보내기 완료</translation>
    </message>
    <message>
        <source>Export as %1</source>
        <translation>%1(으)로 내보내기</translation>
    </message>
    <message>
        <source>Copied the picture</source>
        <translation>그림을 복사했습니다</translation>
    </message>
    <message>
        <source>Open a maze file</source>
        <translation>미로 파일 열기</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>붙여넣은 텍스트</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>Failing maze</source>
        <translation>반례</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 읽는 중</translation>
    </message>
    <message>
        <source>%1 was changed by another program.</source>
        <translation>다른 프로그램이 %1 파일을 바꾸었습니다.</translation>
    </message>
    <message>
        <source>Keep my edits</source>
        <translation>내 편집 유지</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>다시 불러오기</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>%1 파일을 다시 불러왔습니다</translation>
    </message>
    <message>
        <source>Which kind of maze is this?</source>
        <translation>어떤 종류의 미로인가요?</translation>
    </message>
    <message>
        <source>Tilt board</source>
        <translation>기울이기 미로</translation>
    </message>
    <message>
        <source>Robot maze</source>
        <translation>로봇 미로</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>이동 횟수</translation>
    </message>
    <message>
        <source>This maze has no header. How many moves (L) does the robot make?</source>
        <translation>이 미로에는 헤더가 없습니다. 로봇은 몇 번(L) 이동하나요?</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: %4</source>
        <translation>%1, %2번째 줄 %3번째 글자: %4</translation>
    </message>
    <message>
        <source>Restore your unsaved work on %1?</source>
        <translation>저장하지 않은 %1 작업을 복구할까요?</translation>
    </message>
    <message>
        <source>mazestep ended before it was saved.</source>
        <translation>저장하기 전에 mazestep이 종료되었습니다.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>복구</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>나중에</translation>
    </message>
    <message>
        <source>Nothing was written: case %1 is unfinished. %2</source>
        <translation>케이스 %1이(가) 미완성이어서 아무것도 쓰지 않았습니다. %2</translation>
    </message>
    <message>
        <source>Save the mazes</source>
        <translation>미로 저장</translation>
    </message>
    <message>
        <source>%1 also holds text that is not part of a maze.</source>
        <translation>%1 파일에는 미로가 아닌 텍스트도 들어 있습니다.</translation>
    </message>
    <message>
        <source>Saving writes only the mazes, so that text will be lost.</source>
        <translation>저장하면 미로만 쓰므로 그 텍스트는 사라집니다.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>다른 이름으로 저장…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>덮어쓰기</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 저장 완료</translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation>%1의 변경 내용을 저장할까요?</translation>
    </message>
    <message>
        <source>They will be lost otherwise.</source>
        <translation>저장하지 않으면 변경 내용이 사라집니다.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Rules of both mazes</source>
        <translation>두 미로의 규칙</translation>
    </message>
    <message>
        <source>Robot (Infinity Maze, BOJ 13787)</source>
        <translation>로봇 (Infinity Maze, BOJ 13787)</translation>
    </message>
    <message>
        <source>In one move the robot turns right until the cell ahead is free, then goes one cell ahead. The edge counts as a wall, and turns are not moves. The answer is its row, column and heading right after move L.</source>
        <translation>로봇은 한 번 이동할 때 앞 칸이 빈칸이 될 때까지 오른쪽으로 돈 다음 한 칸 나아갑니다. 미로의 바깥은 벽으로 보며, 회전은 이동으로 세지 않습니다. 답은 L번째 이동 직후의 행, 열, 방향입니다.</translation>
    </message>
    <message>
        <source>Its state is its cell and heading. The tail is the first step whose state comes again, and the period is the number of moves until it does.</source>
        <translation>로봇의 상태는 칸과 방향입니다. 꼬리의 길이는 사이클에 들어서기까지의 이동 횟수이고, 주기는 같은 상태가 다시 나타날 때까지의 이동 횟수입니다.</translation>
    </message>
    <message>
        <source>Each case is H W L and then H rows: . is free, # is wall, and one of N E S W is the robot. 0 0 0 ends the file.</source>
        <translation>각 케이스는 H W L과 H개의 행입니다. .은 빈칸, #은 벽이며 N E S W 중 하나가 로봇입니다. 파일은 0 0 0으로 끝납니다.</translation>
    </message>
    <message>
        <source>Tilt (Maze, BOJ 10218)</source>
        <translation>기울이기 (Maze, BOJ 10218)</translation>
    </message>
    <message>
        <source>One ball lies on an unknown free cell. A tilt (L, R, U or D) rolls it until the next cell is a wall, and it drops as soon as it reaches a hole. The answer is a sequence of at most 10 tilts that drops the ball wherever it started, or XHAE if there is none.</source>
        <translation>공 하나가 어느 빈칸에 놓여 있는지 모릅니다. 판을 기울이면(L, R, U, D) 공은 다음 칸이 벽일 때까지 구르고, 구멍에 닿는 즉시 빠집니다. 답은 공이 어디서 출발해도 빠지게 하는 10번 이하의 기울이기 순서이며, 그런 순서가 없으면 XHAE입니다.</translation>
    </message>
    <message>
        <source>The board shows every possible ball. They do not block one another: two that stop on one cell are one from then on. mazestep gives the first shortest sequence in the order L, R, U, D.</source>
        <translation>화면에는 가능한 공이 모두 보입니다. 공끼리는 서로 막지 않으며, 같은 칸에 멈춘 두 공은 그때부터 하나입니다. mazestep은 최단 해 가운데 L, R, U, D 순서로 가장 앞선 것을 답합니다.</translation>
    </message>
    <message>
        <source>The file starts with the number of cases. Each is N M and then N rows: . is free, # is wall and O is a hole.</source>
        <translation>파일은 케이스 수로 시작합니다. 각 케이스는 N M과 N개의 행입니다. .은 빈칸, #은 벽, O는 구멍입니다.</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>판에 표시 중</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>휠</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>확대와 축소</translation>
    </message>
    <message>
        <source>Pan; so does dragging with the middle button</source>
        <translation>화면 이동 (가운데 버튼으로 끌어도 됩니다)</translation>
    </message>
    <message>
        <source>In Watch mode</source>
        <translation>관찰 모드에서</translation>
    </message>
    <message>
        <source>Step back and forward</source>
        <translation>한 단계 뒤로, 앞으로</translation>
    </message>
    <message>
        <source>Previous and next case</source>
        <translation>이전 케이스, 다음 케이스</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>클릭</translation>
    </message>
    <message>
        <source>Go to the robot&apos;s next visit to that cell</source>
        <translation>로봇이 그 칸을 다음에 지나는 단계로 이동</translation>
    </message>
    <message>
        <source>In Edit mode</source>
        <translation>편집 모드에서</translation>
    </message>
    <message>
        <source>Move the cursor; with Shift, draw as it moves</source>
        <translation>커서 이동 (Shift를 누르면 그리면서 이동)</translation>
    </message>
    <message>
        <source>Use the tool at the cursor</source>
        <translation>커서 위치에 도구 사용</translation>
    </message>
    <message>
        <source>Choose the tool</source>
        <translation>도구 선택</translation>
    </message>
    <message>
        <source>Wall, free cell, hole</source>
        <translation>벽, 빈칸, 구멍</translation>
    </message>
    <message>
        <source>Place the robot with that heading</source>
        <translation>그 방향을 보는 로봇 놓기</translation>
    </message>
    <message>
        <source>In Try mode</source>
        <translation>도전 모드에서</translation>
    </message>
    <message>
        <source>Tilt the board, or turn your robot answer</source>
        <translation>판 기울이기 또는 내 로봇 답의 방향 바꾸기</translation>
    </message>
    <message>
        <source>Follow that ball, or answer with that cell</source>
        <translation>그 공 따라가기 또는 그 칸으로 답하기</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>An exact solver and viewer for robot and tilt mazes.</source>
        <translation>로봇 미로와 기울이기 미로를 정확히 풀고 보여 줍니다.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>도구</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>재생(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>채점(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>New &amp;robot maze</source>
        <translation>새 로봇 미로(&amp;R)</translation>
    </message>
    <message>
        <source>New &amp;tilt board</source>
        <translation>새 기울이기 미로(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Open rece&amp;nt</source>
        <translation>최근 파일(&amp;N)</translation>
    </message>
    <message>
        <source>Open exa&amp;mple</source>
        <translation>예제 열기(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export answers…</source>
        <translation>답 내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>Clear this list</source>
        <translation>목록 지우기</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Paste maze text</source>
        <translation>미로 텍스트 붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Copy answers</source>
        <translation>답 복사(&amp;C)</translation>
    </message>
    <message>
        <source>Copy p&amp;icture</source>
        <translation>그림 복사(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Add case</source>
        <translation>케이스 추가(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Duplicate case</source>
        <translation>케이스 복제(&amp;D)</translation>
    </message>
    <message>
        <source>De&amp;lete case</source>
        <translation>케이스 삭제(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>관찰(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Try</source>
        <translation>도전(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Hide answers</source>
        <translation>답 숨기기(&amp;H)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>확대(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>축소(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>화면에 맞추기(&amp;F)</translation>
    </message>
    <message>
        <source>The&amp;me</source>
        <translation>테마(&amp;M)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>시스템 설정 따르기</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>언어(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Play or pause</source>
        <translation>재생 또는 일시 정지(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>한 단계 앞으로(&amp;S)</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>한 단계 뒤로(&amp;B)</translation>
    </message>
    <message>
        <source>Go to the st&amp;art</source>
        <translation>처음으로(&amp;A)</translation>
    </message>
    <message>
        <source>Go to the &amp;end</source>
        <translation>끝으로(&amp;E)</translation>
    </message>
    <message>
        <source>Go to the &amp;cycle&apos;s entry</source>
        <translation>사이클 진입점으로(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Go to step…</source>
        <translation>단계로 이동(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>빠르게(&amp;F)</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>느리게(&amp;L)</translation>
    </message>
    <message>
        <source>P&amp;revious case</source>
        <translation>이전 케이스(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Next case</source>
        <translation>다음 케이스(&amp;N)</translation>
    </message>
    <message>
        <source>St&amp;op the search</source>
        <translation>탐색 중지(&amp;O)</translation>
    </message>
    <message>
        <source>Go to step</source>
        <translation>단계로 이동</translation>
    </message>
    <message>
        <source>A step from 0 to %1, such as 16 or 1e18. +9 and -9 count from the current step.</source>
        <translation>0부터 %1까지의 단계를 16이나 1e18처럼 입력하세요. +9와 -9는 현재 단계에서부터 셉니다.</translation>
    </message>
    <message>
        <source>&amp;Run my program</source>
        <translation>내 프로그램 실행(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Rules of both mazes</source>
        <translation>두 미로의 규칙(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>단축키(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About mazestep</source>
        <translation>mazestep 정보(&amp;A)</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>케이스 %1</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>케이스</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>숨김</translation>
    </message>
    <message>
        <source>not solved</source>
        <translation>풀지 않음</translation>
    </message>
    <message>
        <source>no tilt needed</source>
        <translation>기울일 필요 없음</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>미완성</translation>
    </message>
    <message>
        <source>unproved: %1</source>
        <translation>증명 안 됨: %1</translation>
    </message>
    <message>
        <source>Case %1: %2</source>
        <translation>케이스 %1: %2</translation>
    </message>
    <message>
        <source>Shortest only</source>
        <translation>최단 해만</translation>
    </message>
    <message>
        <source>The program&apos;s output</source>
        <translation>프로그램의 출력</translation>
    </message>
    <message>
        <source>Runs with no shell, in %1</source>
        <translation>%1에서 셸 없이 실행합니다</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>로봇</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>기울이기</translation>
    </message>
    <message>
        <source>Or paste your program&apos;s output here</source>
        <translation>또는 프로그램의 출력을 여기에 붙여넣으세요</translation>
    </message>
    <message>
        <source>Open output…</source>
        <translation>출력 열기…</translation>
    </message>
    <message>
        <source>Open a program&apos;s output</source>
        <translation>프로그램의 출력 열기</translation>
    </message>
    <message>
        <source>Working… Esc stops it.</source>
        <translation>작업 중… 중지하려면 Esc를 누르세요.</translation>
    </message>
    <message>
        <source>Right: %1 of %2.</source>
        <translation>%2개 중 %1개 정답.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>행</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Moves (L)</source>
        <translation>이동 횟수 (L)</translation>
    </message>
    <message>
        <source>Drag to draw; the right button erases. Click the robot again to turn it. Keys: arrows, Space, # . N E S W.</source>
        <translation>끌어서 그리고 오른쪽 버튼으로 지웁니다. 로봇을 다시 클릭하면 돕니다. 키: 방향키, Space, # . N E S W.</translation>
    </message>
    <message>
        <source>Drag to draw; the right button erases. Keys: arrows, Space, # . O.</source>
        <translation>끌어서 그리고 오른쪽 버튼으로 지웁니다. 키: 방향키, Space, # . O.</translation>
    </message>
    <message>
        <source>Key %1</source>
        <translation>%1 키</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>지우개</translation>
    </message>
    <message>
        <source>L is a whole number from 0 to 2^64 - 1, such as 16 or 1e18.</source>
        <translation>L은 16이나 1e18처럼 0 이상 2^64 - 1 이하의 정수입니다.</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>구멍</translation>
    </message>
    <message>
        <source>Limits for the answers</source>
        <translation>탐색 제한</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>0 is no limit</source>
        <translation>0은 제한 없음</translation>
    </message>
    <message>
        <source>Tilts</source>
        <translation>횟수</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>초</translation>
    </message>
    <message>
        <source>Tail</source>
        <translation>꼬리</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>주기</translation>
    </message>
    <message>
        <source>The first step with L&apos;s state</source>
        <translation>L과 상태가 같은 첫 단계</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>현재</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Lap</source>
        <translation>바퀴</translation>
    </message>
    <message>
        <source>in the tail</source>
        <translation>꼬리 구간</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>답</translation>
    </message>
    <message>
        <source>Tilt sequence</source>
        <translation>기울이기 순서</translation>
    </message>
    <message>
        <source>Balls left</source>
        <translation>남은 공</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Searching: %1</source>
        <translation>탐색 중: %1</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>탐색 중…</translation>
    </message>
    <message>
        <source>Find the true optimum</source>
        <translation>제한 없이 최단 해 찾기</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>다시 탐색</translation>
    </message>
    <message>
        <source>Cells that never drain are hatched: %1 in all.</source>
        <translation>공이 갇히는 칸은 빗금으로 표시했습니다: 모두 %1칸.</translation>
    </message>
    <message>
        <source>%1 tilts</source>
        <translation>%1번</translation>
    </message>
    <message>
        <source>Every ball has dropped.</source>
        <translation>모든 공이 빠졌습니다.</translation>
    </message>
    <message>
        <source>Hint: tilt %1 %2</source>
        <translation>힌트: %1 %2 쪽으로 기울이세요</translation>
    </message>
    <message>
        <source>My answer</source>
        <translation>내 답</translation>
    </message>
    <message>
        <source>Tilt by hand</source>
        <translation>직접 기울이기</translation>
    </message>
    <message>
        <source>The arrow keys tilt the board. Click a cell to follow its ball.</source>
        <translation>방향키로 판을 기울입니다. 칸을 클릭하면 그 공을 따라갑니다.</translation>
    </message>
    <message>
        <source>Tilts used</source>
        <translation>기울인 횟수</translation>
    </message>
    <message>
        <source>Fewest still needed</source>
        <translation>남은 최소 횟수</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>처음부터</translation>
    </message>
    <message>
        <source>impossible</source>
        <translation>불가능</translation>
    </message>
    <message>
        <source>such as LURD, or XHAE</source>
        <translation>예: LURD 또는 XHAE</translation>
    </message>
    <message>
        <source>row column heading, such as 1 4 W</source>
        <translation>행 열 방향, 예: 1 4 W</translation>
    </message>
    <message>
        <source>mazestep&apos;s answer: %1</source>
        <translation>mazestep의 답: %1</translation>
    </message>
    <message>
        <source>Enter replays it. Start cells that it fails to drain are crossed.</source>
        <translation>Enter를 누르면 재생합니다. 공이 빠지지 않는 출발 칸에는 X 표시를 합니다.</translation>
    </message>
    <message>
        <source>Where is the robot after %1 moves? Type it, or click a cell and turn with the arrow keys.</source>
        <translation>%1번 이동한 뒤 로봇은 어디에 있을까요? 입력하거나, 칸을 클릭하고 방향키로 돌리세요.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>알림 닫기</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행률</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>중지 (Esc)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>타임라인</translation>
    </message>
    <message>
        <source>tail: %1</source>
        <translation>꼬리: %1</translation>
    </message>
    <message>
        <source>one lap: %1</source>
        <translation>한 바퀴: %1</translation>
    </message>
    <message>
        <source>L, in lap %1</source>
        <translation>L, %1바퀴째</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>초당 %1단계</translation>
    </message>
    <message>
        <source>Previous lap</source>
        <translation>이전 바퀴</translation>
    </message>
    <message>
        <source>Next lap</source>
        <translation>다음 바퀴</translation>
    </message>
    <message>
        <source>1 lap/s</source>
        <translation>초당 한 바퀴</translation>
    </message>
    <message>
        <source>Watch a robot find its cycle, or tilt a board until every ball has dropped.</source>
        <translation>로봇이 사이클에 들어서는 모습을 보거나, 모든 공이 빠질 때까지 판을 기울여 보세요.</translation>
    </message>
    <message>
        <source>The answers are hidden</source>
        <translation>답을 숨겼습니다</translation>
    </message>
    <message>
        <source>Reveal them</source>
        <translation>답 보기</translation>
    </message>
    <message>
        <source>With no tilt limit:
%1
The exported answer stays XHAE.</source>
        <translation>횟수 제한이 없을 때:
%1
내보내는 답은 그대로 XHAE입니다.</translation>
    </message>
    <message>
        <source>lap complete</source>
        <translation>한 바퀴 완료</translation>
    </message>
    <message>
        <source>the answer</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>Steps %1–%2</source>
        <translation>%1–%2단계</translation>
    </message>
    <message>
        <source>path since the frame before</source>
        <translation>앞 장면 이후의 경로</translation>
    </message>
    <message>
        <source>No tilt limit; the judge&apos;s is %1.</source>
        <translation>기울이기 제한 없음 (채점기의 제한은 %1번)</translation>
    </message>
    <message>
        <source>Tilt limit %1; the judge&apos;s is %2.</source>
        <translation>기울이기 제한 %1번 (채점기의 제한은 %2번)</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>정답: %1</translation>
    </message>
    <message>
        <source>The most tilts allowed: %1.</source>
        <translation>기울이기는 %1번까지 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>답</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1, %2단계</translation>
    </message>
    <message>
        <source>step
%1</source>
        <translation>단계
%1</translation>
    </message>
    <message>
        <source>period
%1</source>
        <translation>주기
%1</translation>
    </message>
    <message>
        <source>tail %1</source>
        <translation>꼬리 %1</translation>
    </message>
    <message>
        <source>Tail and cycle</source>
        <translation>꼬리와 사이클</translation>
    </message>
    <message>
        <source>A pitfall</source>
        <translation>흔한 실수</translation>
    </message>
    <message>
        <source>Placing L</source>
        <translation>L의 위치 찾기</translation>
    </message>
    <message>
        <source>again at %1</source>
        <translation>%1단계에 다시</translation>
    </message>
    <message>
        <source>after L moves</source>
        <translation>L번 이동한 뒤</translation>
    </message>
    <message>
        <source>first visit: step and heading</source>
        <translation>첫 방문: 단계와 방향</translation>
    </message>
    <message>
        <source>The table of first visits, for L = %1</source>
        <translation>방문 기록표, L = %1</translation>
    </message>
    <message>
        <source>The table of this walk does not fit the limits. Watch shows its tail and cycle.</source>
        <translation>이 경로의 표는 제한 안에서 만들 수 없습니다. 꼬리와 사이클은 관찰 모드에서 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Go to the repeat</source>
        <translation>반복 지점으로 이동</translation>
    </message>
    <message>
        <source>A state is a cell and a heading. The start, %1, goes into the table of first visits as step 0.</source>
        <translation>상태는 칸과 방향입니다. 출발 상태(%1)를 방문 기록표에 0단계로 적습니다.</translation>
    </message>
    <message>
        <source>The table has %2 from step %1, but this is %3. Same cell, another heading: no repeat.</source>
        <translation>표의 %1단계는 %2, 지금은 %3입니다. 칸은 같아도 방향이 다르니 반복이 아닙니다.</translation>
    </message>
    <message>
        <source>The robot %1. The state %2 is new, so it goes into the table.</source>
        <translation>%1. %2 상태는 처음이므로 표에 적습니다.</translation>
    </message>
    <message>
        <source>The state %1 was first seen at step %2, so the period is %3 - %2 = %4.</source>
        <translation>%1 상태는 %2단계에 처음 나왔으므로 주기는 %3 - %2 = %4입니다.</translation>
    </message>
    <message>
        <source>The same state leads to the same moves, so steps %1 to %2 repeat for ever: the cycle. The start is on it, so there is no tail.</source>
        <translation>상태가 같으면 그 뒤의 이동도 같으므로 %1~%2단계가 끝없이 반복됩니다. 이것이 사이클입니다. 출발 상태가 사이클 위에 있어 꼬리는 없습니다.</translation>
    </message>
    <message>
        <source>The same state leads to the same moves, so steps %1 to %2 repeat for ever: the cycle. The steps before it never come again: the tail.</source>
        <translation>상태가 같으면 그 뒤의 이동도 같으므로 %1~%2단계가 끝없이 반복됩니다. 이것이 사이클이고, 다시 오지 않는 그 앞부분이 꼬리입니다.</translation>
    </message>
    <message>
        <source>The start&apos;s cell is on the cycle, but its heading is not: step %1 has %2, never %3. Taking that for the start is the classic wrong answer.</source>
        <translation>출발 칸은 사이클 위에 있지만 출발 방향은 아닙니다. %1단계는 %2이고, %3 상태는 다시 오지 않습니다. 이를 출발 상태로 착각하는 것이 대표적인 오답입니다.</translation>
    </message>
    <message>
        <source>The tail takes %1 of the L moves, which leaves %2 to make on the cycle.</source>
        <translation>L번 중 꼬리에서 %1번 이동하고 나면 사이클에서 이동할 %2번이 남습니다.</translation>
    </message>
    <message>
        <source>A lap of %1 moves ends where it began, so whole laps change nothing. Taking away %2 of them leaves %3.</source>
        <translation>%1번 이동해 한 바퀴를 돌면 제자리입니다. %2바퀴를 덜어 내면 %3번이 남습니다.</translation>
    </message>
    <message>
        <source>The cycle starts at step %1, and %2 more is step %3.</source>
        <translation>사이클은 %1단계에서 시작하고, %2번 더 가면 %3단계입니다.</translation>
    </message>
    <message>
        <source>L falls within the tail, so the table has it already: the answer is %2, at step %1.</source>
        <translation>L은 꼬리 안에 있어 이미 표에 적혀 있습니다. 답은 %1단계의 %2입니다.</translation>
    </message>
    <message>
        <source>After L moves the robot is as it was at step %1, which is in the table: the answer is %2.</source>
        <translation>L번 이동한 뒤의 상태는 표에 있는 %1단계와 같습니다. 답은 %2입니다.</translation>
    </message>
    <message>
        <source>tail = %1</source>
        <translation>꼬리 = %1</translation>
    </message>
    <message>
        <source>period = %1 - %2 = %3</source>
        <translation>주기 = %1 - %2 = %3</translation>
    </message>
    <message>
        <source>rest = L - %1 = %2</source>
        <translation>남은 이동 = L - %1 = %2</translation>
    </message>
    <message>
        <source>offset = rest mod %1 = %2</source>
        <translation>나머지 = 남은 이동 mod %1 = %2</translation>
    </message>
    <message>
        <source>folded = %1 + %2 = %3</source>
        <translation>대응하는 단계 = %1 + %2 = %3</translation>
    </message>
    <message>
        <source>step %1 has %2</source>
        <translation>%1단계의 상태: %2</translation>
    </message>
    <message>
        <source>facing %1 at step %2</source>
        <translation>%1 방향 %2단계</translation>
    </message>
    <message>
        <source>not in the table</source>
        <translation>표에 없음</translation>
    </message>
    <message>
        <source>first visits: %1</source>
        <translation>첫 방문: %1</translation>
    </message>
    <message>
        <source>The robot goes ahead and turns right at walls. L may be huge, but some state must come again, and then all repeats.</source>
        <translation>로봇은 앞으로 가다가 벽을 만나면 오른쪽으로 돕니다. L이 아무리 커도 언젠가 같은 상태가 다시 나오고, 그 뒤로는 반복입니다.</translation>
    </message>
    <message>
        <source>Placing L = %1</source>
        <translation>L = %1의 위치 찾기</translation>
    </message>
    <message>
        <source>The table for this cell</source>
        <translation>이 칸의 표</translation>
    </message>
    <message>
        <source>%1: first at step %2</source>
        <translation>%1: %2단계에 처음</translation>
    </message>
    <message>
        <source>%1: not seen</source>
        <translation>%1: 아직 없음</translation>
    </message>
    <message>
        <source>In one move the robot turns right until the cell ahead is free, then goes one cell ahead. The edge counts as a wall, and turns are not moves. Give the robot&apos;s row, column and heading right after move L.</source>
        <translation>로봇은 한 번 이동할 때 앞 칸이 빈칸이 될 때까지 오른쪽으로 돈 다음 한 칸 나아갑니다. 미로의 바깥은 벽으로 보며, 회전은 이동으로 세지 않습니다. L번째 이동 직후 로봇의 행, 열, 방향을 구하세요.</translation>
    </message>
    <message>
        <source>chosen start</source>
        <translation>고른 출발 칸</translation>
    </message>
    <message>
        <source>Only the marked balls are on the board. The arrow keys tilt it.</source>
        <translation>판에는 표시한 공만 있습니다. 방향키로 판을 기울입니다.</translation>
    </message>
    <message>
        <source>Tilt %1 leaves %2.</source>
        <translation>%1 쪽으로 기울이면 %2가 남습니다.</translation>
    </message>
    <message>
        <source>All dropped in %1.</source>
        <translation>%1 만에 모두 빠졌습니다.</translation>
    </message>
    <message>
        <source>That is their shortest: nothing beats it.</source>
        <translation>이것이 최단이라 더 줄일 수 없습니다.</translation>
    </message>
    <message>
        <source>That is %1 more than their shortest, %2.</source>
        <translation>최단인 %2번보다 %1번 많습니다.</translation>
    </message>
    <message>
        <source>The marked ball alone needs more than %1, so the whole board does too.</source>
        <translation>표시한 공 하나만 빼려 해도 %1보다 많이 기울여야 하므로 판 전체도 그렇습니다.</translation>
    </message>
    <message>
        <source>The marked balls alone need more than %1, so the whole board does too.</source>
        <translation>표시한 공들만 빼려 해도 %1보다 많이 기울여야 하므로 판 전체도 그렇습니다.</translation>
    </message>
    <message>
        <source>The marked ball alone needs %1, so the whole board cannot take fewer.</source>
        <translation>표시한 공 하나만 빼려 해도 %1 기울여야 하므로 판 전체도 그보다 짧을 수 없습니다.</translation>
    </message>
    <message>
        <source>The marked balls alone need %1, so the whole board cannot take fewer.</source>
        <translation>표시한 공들만 빼려 해도 %1 기울여야 하므로 판 전체도 그보다 짧을 수 없습니다.</translation>
    </message>
    <message>
        <source>The search ended before the hardest balls were found. Click free cells to choose your own.</source>
        <translation>가장 어려운 공을 찾기 전에 탐색이 끝났습니다. 빈칸을 클릭해 직접 고르세요.</translation>
    </message>
    <message>
        <source>No ball is chosen. Click free cells to choose some.</source>
        <translation>고른 공이 없습니다. 빈칸을 클릭해 고르세요.</translation>
    </message>
    <message>
        <source>The shortest sequence for your %1 has %2.</source>
        <translation>고른 %1를 빼려면 최소 %2 기울여야 합니다.</translation>
    </message>
    <message>
        <source>Each of these balls can reach a hole, but no sequence drops them all: helping one traps another.</source>
        <translation>공마다 구멍에 닿을 수는 있지만 모두 빼는 순서는 없습니다. 하나를 빼려면 다른 공이 갇힙니다.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>공집합</translation>
    </message>
    <message>
        <source>%1: no change</source>
        <translation>%1: 그대로</translation>
    </message>
    <message>
        <source>in the queue</source>
        <translation>큐에서 대기</translation>
    </message>
    <message>
        <source>seen before</source>
        <translation>방문한 집합</translation>
    </message>
    <message>
        <source>winning path</source>
        <translation>정답 경로</translation>
    </message>
    <message>
        <source>tilt limit: %1</source>
        <translation>횟수 제한: %1</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>깊이 %1</translation>
    </message>
    <message>
        <source>1 set</source>
        <translation>집합 1개</translation>
    </message>
    <message>
        <source>%1 sets</source>
        <translation>집합 %1개</translation>
    </message>
    <message>
        <source>Why impossible?</source>
        <translation>왜 불가능할까요?</translation>
    </message>
    <message>
        <source>Why not shorter?</source>
        <translation>왜 더 짧을 수 없을까요?</translation>
    </message>
    <message>
        <source>Step by</source>
        <translation>진행 단위</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>집합</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Search with every ball again</source>
        <translation>모든 공으로 다시 탐색</translation>
    </message>
    <message>
        <source>Can you do it in %1?</source>
        <translation>%1 만에 뺄 수 있을까요?</translation>
    </message>
    <message>
        <source>From here they can no longer all be dropped.</source>
        <translation>여기서부터는 모두 뺄 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 made, and at best %2 more: %3 in all.</source>
        <translation>%1번 기울였고 최소 %2번이 더 필요합니다. 모두 %3번입니다.</translation>
    </message>
    <message>
        <source>Play their best</source>
        <translation>이 공들의 최단 순서 재생</translation>
    </message>
    <message>
        <source>Show their search</source>
        <translation>이 공들의 탐색 보기</translation>
    </message>
    <message>
        <source>Choose the hardest again</source>
        <translation>가장 어려운 공 다시 고르기</translation>
    </message>
    <message>
        <source>Choose none</source>
        <translation>모두 지우기</translation>
    </message>
    <message>
        <source>Click a cell to add its ball or take it away.</source>
        <translation>칸을 클릭해 공을 놓거나 치웁니다.</translation>
    </message>
    <message>
        <source>Show each cell&apos;s fewest tilts</source>
        <translation>칸마다 최소 횟수 표시</translation>
    </message>
    <message>
        <source>The search ended before it had a set to show.</source>
        <translation>보여 줄 집합을 찾기 전에 탐색이 끝났습니다.</translation>
    </message>
    <message>
        <source>a bar for each depth counts its sets</source>
        <translation>막대는 깊이별 집합 수</translation>
    </message>
    <message>
        <source>Breadth-first search over sets of balls</source>
        <translation>위치 집합의 너비 우선 탐색</translation>
    </message>
    <message>
        <source>Search graph</source>
        <translation>탐색 그래프</translation>
    </message>
    <message>
        <source>Show the whole graph</source>
        <translation>그래프 전체 보기</translation>
    </message>
    <message>
        <source>Follow the search</source>
        <translation>탐색 따라가기</translation>
    </message>
    <message>
        <source>Tilt %1 leaves %2. This set is new, so it joins the queue at depth %3.</source>
        <translation>%1 쪽으로 기울이면 %2가 남습니다. 방문하지 않은 집합이므로 깊이 %3의 집합으로 큐에 넣습니다.</translation>
    </message>
    <message>
        <source>Tilt %1 changes nothing: the set was seen before, so it is skipped.</source>
        <translation>%1 쪽으로 기울여도 그대로입니다. 방문한 집합이므로 건너뜁니다.</translation>
    </message>
    <message>
        <source>Tilt %1 leads back to the start: seen before, so it is skipped.</source>
        <translation>%1 쪽으로 기울이면 시작 집합으로 돌아갑니다. 방문한 집합이므로 건너뜁니다.</translation>
    </message>
    <message>
        <source>New sets: %1. Seen before: %2.</source>
        <translation>새 집합은 %1개, 방문한 집합은 %2개입니다.</translation>
    </message>
    <message>
        <source>The sets at depth %1 are tilted each way, which makes depth %2.</source>
        <translation>깊이 %1의 집합들을 네 방향으로 기울여 깊이 %2의 집합들을 만듭니다.</translation>
    </message>
    <message>
        <source>The start is tilted each way.</source>
        <translation>시작 집합을 네 방향으로 기울입니다.</translation>
    </message>
    <message>
        <source>One of them is empty.</source>
        <translation>그중 하나가 공집합입니다.</translation>
    </message>
    <message>
        <source>No empty set at depth 0, so 1 is shortest: %1.</source>
        <translation>깊이 0에는 공집합이 없으므로 1번이 최단입니다: %1</translation>
    </message>
    <message>
        <source>No empty set at depths 0 to %1, so %2 is shortest: %3.</source>
        <translation>깊이 0부터 %1까지 공집합이 없으므로 %2번이 최단입니다: %3</translation>
    </message>
    <message>
        <source>No empty set at depths 0 to %1, which is the tilt limit, so the answer is XHAE.</source>
        <translation>깊이 0부터 횟수 제한인 %1까지 공집합이 없으므로 답은 XHAE입니다.</translation>
    </message>
    <message>
        <source>The queue has run out and no set was empty. No sequence of any length works, so the answer is XHAE.</source>
        <translation>공집합을 만나지 못한 채 큐가 비었습니다. 길이와 상관없이 해가 없으므로 답은 XHAE입니다.</translation>
    </message>
    <message>
        <source>The plain search ends here, at %1 sets. The answer comes from a solver that rules most sets out.</source>
        <translation>단순한 탐색은 집합 %1개에서 멈춥니다. 답은 대부분의 집합을 가지치기하는 풀이로 구합니다.</translation>
    </message>
    <message>
        <source>The ball&apos;s start is unknown, so follow every possible one at once: a set of %1. The goal is the empty set.</source>
        <translation>공의 출발 칸을 모르므로 가능한 공을 한꺼번에 따라갑니다. 시작 집합은 %1이고, 목표는 공집합입니다.</translation>
    </message>
    <message>
        <source>Take the start from the queue, and try each tilt on it.</source>
        <translation>큐에서 시작 집합을 꺼내 네 방향으로 기울여 봅니다.</translation>
    </message>
    <message>
        <source>Depth %1 is complete and has no empty set, so a length of %1 is too short. Take its first set.</source>
        <translation>깊이 %1의 집합을 모두 만들었지만 공집합이 없으므로 %1번으로는 모자랍니다. 그중 첫 집합을 꺼냅니다.</translation>
    </message>
    <message>
        <source>A tilt rolls the ball up to a wall, or into a hole. Keep the set of cells where it may be, and try shorter sequences first.</source>
        <translation>판을 기울이면 공은 벽까지 구르거나 구멍에 빠집니다. 공이 있을 수 있는 칸의 집합을 따라가며 짧은 순서부터 시도합니다.</translation>
    </message>
    <message>
        <source>Sets reached: %1</source>
        <translation>찾은 집합: %1</translation>
    </message>
    <message>
        <source>In the queue: %1</source>
        <translation>큐에서 대기: %1</translation>
    </message>
    <message>
        <source>Skipped as seen before: %1</source>
        <translation>이미 방문해 건너뜀: %1</translation>
    </message>
    <message>
        <source>The start: %1, at depth 0.</source>
        <translation>시작 집합: %1, 깊이 0</translation>
    </message>
    <message>
        <source>Looking for the hardest balls</source>
        <translation>가장 빼기 어려운 공을 찾는 중</translation>
    </message>
    <message>
        <source>fewest tilts for its ball alone</source>
        <translation>그 공만 빼는 최소 횟수</translation>
    </message>
    <message>
        <source>never drains: click to see its trap</source>
        <translation>공이 갇히는 칸: 클릭하면 갇히는 곳을 보여 줍니다</translation>
    </message>
    <message>
        <source>its ball alone needs %1</source>
        <translation>이 공만 빼려면 %1 필요</translation>
    </message>
    <message>
        <source>1 ball</source>
        <translation>공 1개</translation>
    </message>
    <message>
        <source>%1 balls</source>
        <translation>공 %1개</translation>
    </message>
    <message>
        <source>1 tilt</source>
        <translation>1번</translation>
    </message>
    <message>
        <source>resting place</source>
        <translation>멈추는 자리</translation>
    </message>
    <message>
        <source>tilt</source>
        <translation>기울이기</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>불가능</translation>
    </message>
    <message>
        <source>A ball starts at %1. List every place where it can ever rest.</source>
        <translation>공이 %1에서 출발합니다. 이 공이 멈출 수 있는 자리를 모두 찾아봅니다.</translation>
    </message>
    <message>
        <source>No tilt moves the ball at %1, so it never reaches a hole and no sequence works.</source>
        <translation>%1의 공은 어느 쪽으로 기울여도 움직이지 않으므로 어떤 순서로도 뺄 수 없습니다.</translation>
    </message>
    <message>
        <source>Every tilt from these %1 places stops on one of them, and none reaches a hole: a closed trap. So no sequence drops the ball from %2.</source>
        <translation>이 %1곳에서는 어느 쪽으로 기울여도 구멍에 닿지 못하고 다시 그중 한 곳에 멈춥니다. 빠져나갈 수 없으므로 %2의 공은 어떤 순서로도 뺄 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 stops at %2</source>
        <translation>%1 쪽은 %2에 멈춤</translation>
    </message>
    <message>
        <source>No tilt moves the ball from %1.</source>
        <translation>%1의 공은 어느 쪽으로 기울여도 움직이지 않습니다.</translation>
    </message>
    <message>
        <source>From %1: %2. New places: %3.</source>
        <translation>%1에서 %2. 새 자리는 %3곳입니다.</translation>
    </message>
    <message>
        <source>The ball may start anywhere, so one start that never reaches a hole rules out every sequence.</source>
        <translation>공은 어디서나 출발할 수 있으므로, 구멍에 닿지 못하는 출발 칸이 하나만 있어도 답이 없습니다.</translation>
    </message>
    <message>
        <source>Places found: %1</source>
        <translation>찾은 자리: %1</translation>
    </message>
    <message>
        <source>The search ended before the trap was mapped.</source>
        <translation>공이 갇히는 곳을 다 찾기 전에 탐색이 끝났습니다.</translation>
    </message>
    <message>
        <source>Over the limit: %1 tilts, where %2 are allowed.</source>
        <translation>제한 초과: %2번까지 허용되는데 %1번 기울였습니다.</translation>
    </message>
    <message>
        <source>✓ That is as short as it can be.</source>
        <translation>✓ 최단 횟수입니다.</translation>
    </message>
    <message>
        <source>It works, but it is longer than the shortest by %1.</source>
        <translation>성공했지만 최단보다 %1번 더 깁니다.</translation>
    </message>
    <message>
        <source>This board has no hole yet.</source>
        <translation>이 판에는 아직 구멍이 없습니다.</translation>
    </message>
    <message>
        <source>One ball lies on an unknown free cell. A tilt (L, R, U or D) rolls it until the next cell is a wall, and it drops as soon as it reaches a hole. Find a shortest sequence of tilts that drops the ball wherever it starts, or say that there is none.</source>
        <translation>공 하나가 어느 빈칸에 놓여 있는지 모릅니다. 판을 기울이면(L, R, U, D) 공은 다음 칸이 벽일 때까지 구르고, 구멍에 닿는 즉시 빠집니다. 공이 어디서 출발해도 빠지게 하는 가장 짧은 기울이기 순서를 구하세요. 그런 순서가 없으면 없다고 쓰세요.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>안내</translation>
    </message>
    <message>
        <source>Looking for the mistake</source>
        <translation>실수를 찾는 중</translation>
    </message>
    <message>
        <source>Compiling %1</source>
        <translation>%1 컴파일 중</translation>
    </message>
    <message>
        <source>This pass is thin: so few cases can miss a rare mistake. Search longer to be surer.</source>
        <translation>케이스가 적어 드문 실수는 놓쳤을 수 있습니다. 더 오래 찾아보세요.</translation>
    </message>
    <message>
        <source>Looking for unsaved work</source>
        <translation>저장하지 않은 작업을 찾는 중</translation>
    </message>
    <message>
        <source>No recovery copy could be written, so save your work soon: %1</source>
        <translation>복구용 사본을 쓸 수 없으니 작업을 곧 저장하세요: %1</translation>
    </message>
    <message>
        <source>Filling the maze</source>
        <translation>미로를 채우는 중</translation>
    </message>
    <message>
        <source>✓ Judge-legal</source>
        <translation>✓ 문제의 입력 조건에 맞습니다</translation>
    </message>
    <message>
        <source>✗ Not judge-legal: %1.</source>
        <translation>✗ 입력 조건 위반: %1.</translation>
    </message>
    <message>
        <source>✗ Not judge-legal at row %1, column %2: %3.</source>
        <translation>✗ %1행 %2열에서 입력 조건 위반: %3.</translation>
    </message>
    <message>
        <source>The explanation would give the answer away. Reveal the answers to see it.</source>
        <translation>해설에는 답이 드러납니다. 해설을 보려면 답을 표시하세요.</translation>
    </message>
    <message>
        <source>Explaining</source>
        <translation>해설 준비 중</translation>
    </message>
    <message>
        <source>Largest first</source>
        <translation>큰 것부터</translation>
    </message>
    <message>
        <source>Smallest first</source>
        <translation>작은 것부터</translation>
    </message>
    <message>
        <source>Sort the cases</source>
        <translation>케이스 정렬</translation>
    </message>
    <message>
        <source>Filter the cases</source>
        <translation>케이스 필터</translation>
    </message>
    <message>
        <source>Go to case</source>
        <translation>케이스로 이동</translation>
    </message>
    <message>
        <source>A case from 1 to %1.</source>
        <translation>1부터 %1까지의 케이스 번호를 입력하세요.</translation>
    </message>
    <message>
        <source>%2 %1</source>
        <translation>%1 %2개</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>해결</translation>
    </message>
    <message>
        <source>over the limit</source>
        <translation>제한 초과</translation>
    </message>
    <message>
        <source>unproved</source>
        <translation>증명 안 됨</translation>
    </message>
    <message>
        <source>judged right</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>judged wrong</source>
        <translation>오답</translation>
    </message>
    <message>
        <source>not judged</source>
        <translation>판정 못 함</translation>
    </message>
    <message>
        <source>all cases</source>
        <translation>모든 케이스</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>번호</translation>
    </message>
    <message>
        <source>%1 cases</source>
        <translation>케이스 %1개</translation>
    </message>
    <message>
        <source>Showing only: %1</source>
        <translation>필터: %1</translation>
    </message>
    <message>
        <source>Sorted by: %1</source>
        <translation>정렬: %1</translation>
    </message>
    <message>
        <source>Sorting and filtering by answer pause while answers are hidden.</source>
        <translation>답을 숨기는 동안에는 답에 따른 정렬과 필터를 적용하지 않습니다.</translation>
    </message>
    <message>
        <source>The filter pauses until your program is judged again.</source>
        <translation>내 프로그램을 다시 채점할 때까지 필터를 적용하지 않습니다.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>프로그램</translation>
    </message>
    <message>
        <source>Debug output</source>
        <translation>디버그 출력</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>찾아보기…</translation>
    </message>
    <message>
        <source>Search longer</source>
        <translation>더 오래 찾기</translation>
    </message>
    <message>
        <source>Copy the failing input (F9)</source>
        <translation>반례 복사 (F9)</translation>
    </message>
    <message>
        <source>Open a source file</source>
        <translation>소스 파일 열기</translation>
    </message>
    <message>
        <source>The seed is a whole number from 0 to 2^64 - 1. Leave it empty for a random one.</source>
        <translation>시드는 0 이상 2^64 - 1 이하의 정수입니다. 비워 두면 무작위로 정합니다.</translation>
    </message>
    <message>
        <source>There is no failing input to copy</source>
        <translation>복사할 반례가 없습니다</translation>
    </message>
    <message>
        <source>Copied the failing input</source>
        <translation>반례를 복사했습니다</translation>
    </message>
    <message>
        <source>Your trace is right as far as it goes, which is step %1.</source>
        <translation>출력한 경로는 마지막인 %1단계까지 맞습니다.</translation>
    </message>
    <message>
        <source>Your trace first goes wrong at step %1: it has %2, and the robot is at %3.</source>
        <translation>출력한 경로는 %1단계에서 처음 틀립니다. 출력은 %2, 실제 로봇은 %3입니다.</translation>
    </message>
    <message>
        <source>A run took at most %1.</source>
        <translation>한 번 실행에 최대 %1.</translation>
    </message>
    <message>
        <source>Standard error of the whole run:</source>
        <translation>전체 실행의 표준 오류:</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>빌드 설정</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>기본 빌드 설정</translation>
    </message>
    <message>
        <source>Your changes and additions</source>
        <translation>내가 바꾸거나 추가한 것</translation>
    </message>
    <message>
        <source>They are kept in %1, and mazestep-cli uses them too.</source>
        <translation>%1 파일에 저장되며 mazestep-cli도 이것을 씁니다.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Sanitize</source>
        <translation>새니타이저</translation>
    </message>
    <message>
        <source>Either problem</source>
        <translation>문제 자동 판별</translation>
    </message>
    <message>
        <source>random</source>
        <translation>무작위</translation>
    </message>
    <message>
        <source>Compile with the address and undefined-behaviour sanitizers, and library assertions</source>
        <translation>주소 및 미정의 동작 새니타이저와 라이브러리 단언을 켜고 컴파일합니다</translation>
    </message>
    <message>
        <source>first wrong step: %1</source>
        <translation>처음 틀린 단계: %1</translation>
    </message>
    <message>
        <source>These answers have no tilt limit. The judge&apos;s is %1, so it may reject them.</source>
        <translation>이 답은 기울이기 횟수 제한 없이 구했습니다. 채점 기준은 %1번이므로 오답 처리될 수 있습니다.</translation>
    </message>
    <message>
        <source>These answers are for a tilt limit of %1. The judge&apos;s is %2, so it may reject them.</source>
        <translation>이 답은 기울이기 제한 %1번으로 구했습니다. 채점 기준은 %2번이므로 오답 처리될 수 있습니다.</translation>
    </message>
    <message>
        <source>Copying the maze</source>
        <translation>미로를 복사하는 중</translation>
    </message>
    <message>
        <source>Copied the text of case %1</source>
        <translation>케이스 %1의 텍스트를 복사했습니다</translation>
    </message>
    <message>
        <source>The pasted text holds no case.</source>
        <translation>붙여넣은 텍스트에 케이스가 없습니다.</translation>
    </message>
    <message>
        <source>Cases added: %1</source>
        <translation>케이스 %1개를 추가했습니다</translation>
    </message>
    <message>
        <source>The pasted maze is of another kind than this file&apos;s. Edit &gt; Paste maze text opens it by itself.</source>
        <translation>붙여넣은 미로는 이 파일의 미로와 종류가 다릅니다. 편집 &gt; 미로 텍스트 붙여넣기로 따로 열 수 있습니다.</translation>
    </message>
    <message>
        <source>Meaning of %1</source>
        <translation>%1의 뜻</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>선택…</translation>
    </message>
    <message>
        <source>Free cell</source>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>The maze shows here once every character has a meaning.</source>
        <translation>모든 문자의 뜻을 정하면 여기에 미로가 나타납니다.</translation>
    </message>
    <message>
        <source>%1, the first of %2 cases</source>
        <translation>%1, 케이스 %2개 중 첫 번째</translation>
    </message>
    <message>
        <source>Stopped after %1.</source>
        <translation>%1까지 내보내고 중지했습니다.</translation>
    </message>
    <message>
        <source>Exported %1 to %2</source>
        <translation>%1부터 %2까지 내보내기 완료</translation>
    </message>
    <message>
        <source>%1 was not written: its format cannot hold this export.</source>
        <translation>%1 파일을 쓰지 않았습니다. 이 형식으로는 선택한 내용을 내보낼 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 파일이 이미 있습니다.</translation>
    </message>
    <message>
        <source>The export replaces it, and any other file that has the name of one of its pictures.</source>
        <translation>내보내면 이 파일을 비롯해 이름이 같은 파일을 모두 덮어씁니다.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>덮어쓰기</translation>
    </message>
    <message>
        <source>It has no robot or hole yet. It opens in Edit, where you can place one.</source>
        <translation>아직 로봇이나 구멍이 없습니다. 편집 모드로 열리니 거기서 놓아 주세요.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, %2번째 줄</translation>
    </message>
    <message>
        <source>%1 was deleted or moved.</source>
        <translation>%1 파일이 삭제되었거나 옮겨졌습니다.</translation>
    </message>
    <message>
        <source>%1 has changed, and line %2, column %3 cannot be read: %4.</source>
        <translation>%1 파일이 바뀌었는데 %2번째 줄 %3번째 글자를 읽을 수 없습니다: %4.</translation>
    </message>
    <message>
        <source>%1 has changed, and was not reloaded: %2.</source>
        <translation>%1 파일이 바뀌었지만 다시 불러오지 못했습니다: %2.</translation>
    </message>
    <message>
        <source>%1 is now empty.</source>
        <translation>%1 파일이 비워졌습니다.</translation>
    </message>
    <message>
        <source>%1 was cut short after case %2. File &gt; Reload takes it as it is.</source>
        <translation>%1 파일이 케이스 %2 뒤에서 잘렸습니다. 그대로 불러오려면 파일 &gt; 다시 불러오기를 고르세요.</translation>
    </message>
    <message>
        <source>Reloading it replaces your unsaved edits. Undo brings them back.</source>
        <translation>다시 불러오면 저장하지 않은 편집 내용이 바뀝니다. 실행 취소로 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 The mazes here are kept, and count as unsaved.</source>
        <translation>%1 열려 있는 미로는 저장하지 않은 상태로 유지됩니다.</translation>
    </message>
    <message>
        <source>Nothing was written. %1</source>
        <translation>아무것도 쓰지 않았습니다. %1</translation>
    </message>
    <message>
        <source>Nothing was written: %1 is in a format that mazestep only reads. Choose another name.</source>
        <translation>아무것도 쓰지 않았습니다. %1 파일은 mazestep이 읽기만 하는 형식입니다. 다른 이름을 고르세요.</translation>
    </message>
    <message>
        <source>Save a copy in the judge&apos;s format</source>
        <translation>채점 형식으로 사본 저장</translation>
    </message>
    <message>
        <source>%1 was opened with --moves %2.</source>
        <translation>%1 파일은 --moves %2 옵션으로 열었습니다.</translation>
    </message>
    <message>
        <source>Saving replaces the L of each case in the file with the L that is shown here.</source>
        <translation>저장하면 파일에 있는 각 케이스의 L이 여기에 보이는 L로 바뀝니다.</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 저장 중</translation>
    </message>
    <message>
        <source>%1 may be newer than the mazes here.</source>
        <translation>%1 파일이 열려 있는 미로보다 최신일 수 있습니다.</translation>
    </message>
    <message>
        <source>If you overwrite it, what it now holds will be lost.</source>
        <translation>덮어쓰면 지금 파일에 있는 내용이 사라집니다.</translation>
    </message>
    <message>
        <source>%1 has the L of --moves, and not that of each case in %2.</source>
        <translation>%1 파일에는 %2 파일의 케이스별 L 대신 --moves의 L이 들어갔습니다.</translation>
    </message>
    <message>
        <source>The judge would never give case %1.</source>
        <translation>케이스 %1은(는) 채점 입력의 조건에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>그래도 저장</translation>
    </message>
    <message>
        <source>Checking the cases</source>
        <translation>케이스 확인 중</translation>
    </message>
    <message>
        <source>Which limit should the answers follow?</source>
        <translation>어느 제한으로 답을 구할까요?</translation>
    </message>
    <message>
        <source>The judge&apos;s</source>
        <translation>채점 기준</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>내 설정</translation>
    </message>
    <message>
        <source>Save the test set as NAME.in and NAME.out</source>
        <translation>테스트 세트를 이름.in과 이름.out으로 저장</translation>
    </message>
    <message>
        <source>Nothing was written: the answers would replace %1. Choose another name.</source>
        <translation>아무것도 쓰지 않았습니다. 답이 %1 파일을 덮어쓰게 됩니다. 다른 이름을 고르세요.</translation>
    </message>
    <message>
        <source>The answers were not written, because the cases changed.</source>
        <translation>케이스가 바뀌어 답을 쓰지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 was written, but its answers were not: %2</source>
        <translation>%1 파일은 썼지만 답은 쓰지 못했습니다: %2</translation>
    </message>
    <message>
        <source>Saved %1 and %2</source>
        <translation>%1, %2 저장 완료</translation>
    </message>
    <message>
        <source>Preview of case</source>
        <translation>미리 볼 케이스</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>생성</translation>
    </message>
    <message>
        <source>Add to the open file</source>
        <translation>열린 파일에 추가</translation>
    </message>
    <message>
        <source>Generate mazes</source>
        <translation>미로 생성</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to 2^64 - 1.</source>
        <translation>시드는 0 이상 2^64 - 1 이하의 정수입니다.</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>생성 중…</translation>
    </message>
    <message>
        <source>No mazes: %1.</source>
        <translation>미로를 만들 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>Generating case %1</source>
        <translation>케이스 %1 생성 중</translation>
    </message>
    <message>
        <source>Generated with seed %1</source>
        <translation>생성한 미로 (시드 %1)</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>퍼즐</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>Any that the judge allows</source>
        <translation>입력 조건 안에서 임의로</translation>
    </message>
    <message>
        <source>Another seed</source>
        <translation>다른 시드</translation>
    </message>
    <message>
        <source>Exact length</source>
        <translation>길이 지정</translation>
    </message>
    <message>
        <source>the shortest sequence has exactly this many tilts</source>
        <translation>최단 해가 정확히 이 길이인 미로</translation>
    </message>
    <message>
        <source>every shape that fits the size</source>
        <translation>크기에 맞는 모든 모양</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 그림</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 벡터 그림</translation>
    </message>
    <message>
        <source>GIF animation</source>
        <translation>GIF 애니메이션</translation>
    </message>
    <message>
        <source>PDF worksheet</source>
        <translation>PDF 학습지</translation>
    </message>
    <message>
        <source>This case (%1)</source>
        <translation>이 케이스 (%1번)</translation>
    </message>
    <message>
        <source>All cases (%1)</source>
        <translation>모든 케이스 (%1개)</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>판</translation>
    </message>
    <message>
        <source>The explanation</source>
        <translation>해설</translation>
    </message>
    <message>
        <source>A filmstrip</source>
        <translation>연속 장면</translation>
    </message>
    <message>
        <source>With title and legend</source>
        <translation>제목과 범례 포함</translation>
    </message>
    <message>
        <source>Board alone, on white</source>
        <translation>판만, 흰 배경</translation>
    </message>
    <message>
        <source>Board alone, transparent</source>
        <translation>판만, 투명 배경</translation>
    </message>
    <message>
        <source>With &amp;answers</source>
        <translation>답 포함(&amp;A)</translation>
    </message>
    <message>
        <source>Export a picture or a worksheet</source>
        <translation>그림 또는 학습지 내보내기</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>형식(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Cases</source>
        <translation>케이스(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>내용(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>구성(&amp;L)</translation>
    </message>
    <message>
        <source>C&amp;olours</source>
        <translation>색상(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>Preparing the preview…</source>
        <translation>미리 보기 준비 중…</translation>
    </message>
    <message>
        <source>A page for each case, as large as its drawing.</source>
        <translation>케이스마다 그림 크기에 맞춘 쪽을 하나씩 만듭니다.</translation>
    </message>
    <message>
        <source>%1 numbered files, one for each case. The preview shows the first.</source>
        <translation>케이스마다 하나씩, 번호가 붙은 파일 %1개를 만듭니다. 미리 보기는 첫 파일입니다.</translation>
    </message>
    <message>
        <source>The animation plays from the start.</source>
        <translation>애니메이션은 처음부터 재생됩니다.</translation>
    </message>
    <message>
        <source>The explanation and the filmstrip need the answers.</source>
        <translation>해설과 연속 장면은 답을 포함해야 고를 수 있습니다.</translation>
    </message>
    <message>
        <source>While presenting</source>
        <translation>발표 중</translation>
    </message>
    <message>
        <source>Step forward and back</source>
        <translation>다음 단계와 이전 단계</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>발표 끝내기</translation>
    </message>
    <message>
        <source>Open a &amp;source file…</source>
        <translation>소스 파일 열기(&amp;S)…</translation>
    </message>
    <message>
        <source>R&amp;ecipes…</source>
        <translation>빌드 설정(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Copy the failing input</source>
        <translation>반례 복사(&amp;C)</translation>
    </message>
    <message>
        <source>Random fill</source>
        <translation>무작위로 채우기</translation>
    </message>
    <message>
        <source>What percentage of the cells should be wall, from 0 to 100?</source>
        <translation>칸의 몇 퍼센트를 벽으로 할까요? (0~100)</translation>
    </message>
    <message>
        <source>R&amp;otate right</source>
        <translation>오른쪽으로 회전(&amp;O)</translation>
    </message>
    <message>
        <source>Rotat&amp;e left</source>
        <translation>왼쪽으로 회전(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Mirror left to right</source>
        <translation>좌우 뒤집기(&amp;M)</translation>
    </message>
    <message>
        <source>Mirror top to &amp;bottom</source>
        <translation>상하 뒤집기(&amp;B)</translation>
    </message>
    <message>
        <source>Random &amp;fill…</source>
        <translation>무작위로 채우기(&amp;F)…</translation>
    </message>
    <message>
        <source>Clear the &amp;walls</source>
        <translation>벽 모두 지우기(&amp;W)</translation>
    </message>
    <message>
        <source>Paste as &amp;new case</source>
        <translation>새 케이스로 붙여넣기(&amp;N)</translation>
    </message>
    <message>
        <source>Copy maze &amp;text</source>
        <translation>미로 텍스트 복사(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Go to case…</source>
        <translation>케이스로 이동(&amp;G)…</translation>
    </message>
    <message>
        <source>Export &amp;picture or worksheet…</source>
        <translation>그림 또는 학습지 내보내기(&amp;P)…</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>다시 불러오기(&amp;L)</translation>
    </message>
    <message>
        <source>Save test set…</source>
        <translation>테스트 세트 저장…</translation>
    </message>
    <message>
        <source>New pu&amp;zzle to try</source>
        <translation>새 퍼즐에 도전(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>미로 생성(&amp;G)…</translation>
    </message>
    <message>
        <source>List of &amp;cases</source>
        <translation>케이스 목록(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Side panel</source>
        <translation>옆 패널(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>발표(&amp;P)</translation>
    </message>
    <message>
        <source>Draw a line or a rectangle; start with Del to erase</source>
        <translation>직선이나 사각형 그리기. Del로 시작하면 지웁니다</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>직선</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>사각형</translation>
    </message>
    <message>
        <source>A side is a whole number from 1 to %1.</source>
        <translation>변의 길이는 1 이상 %1 이하의 정수입니다.</translation>
    </message>
    <message>
        <source>The arrow keys move the other end, and Space finishes.</source>
        <translation>방향키로 반대쪽 끝을 옮기고 Space로 마칩니다.</translation>
    </message>
    <message>
        <source>Drag from end to end; the right button erases. Keys: Space, arrows, Space.</source>
        <translation>끝에서 끝까지 드래그하세요. 오른쪽 버튼은 지웁니다. 키: Space, 방향키, Space.</translation>
    </message>
    <message>
        <source>E&amp;xplain</source>
        <translation>해설(&amp;X)</translation>
    </message>
    <message>
        <source>In Explain mode</source>
        <translation>해설 모드에서</translation>
    </message>
    <message>
        <source>Tilt the chosen balls</source>
        <translation>고른 공들 기울이기</translation>
    </message>
    <message>
        <source>Give up and show the answer</source>
        <translation>포기하고 답 보기</translation>
    </message>
    <message>
        <source>New puzzle (F2)</source>
        <translation>새 퍼즐 (F2)</translation>
    </message>
    <message>
        <source>You can also drop a maze file or your solution&apos;s source here, or paste maze text with Ctrl+V.</source>
        <translation>미로 파일이나 풀이 소스를 여기에 끌어다 놓거나, Ctrl+V로 미로 텍스트를 붙여 넣어도 됩니다.</translation>
    </message>
    <message>
        <source>Copy the digits</source>
        <translation>숫자 복사</translation>
    </message>
    <message>
        <source>%1 (double-click to copy)</source>
        <translation>%1 (두 번 클릭하면 복사)</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>%1 복사함</translation>
    </message>
    <message>
        <source>There is too little memory for that. Your work is kept.</source>
        <translation>메모리가 부족해 실행할 수 없습니다. 작업 내용은 그대로 있습니다.</translation>
    </message>
    <message>
        <source>read as %1: %2</source>
        <translation>%1 형식으로 읽음: %2</translation>
    </message>
    <message>
        <source>%1, lines %2 to %3</source>
        <translation>%1, %2~%3번째 줄</translation>
    </message>
    <message>
        <source>Open this maze</source>
        <translation>이 미로 열기</translation>
    </message>
    <message>
        <source>Which maze is this?</source>
        <translation>어느 미로인가요?</translation>
    </message>
    <message>
        <source>Test this program?</source>
        <translation>이 프로그램을 채점할까요?</translation>
    </message>
    <message>
        <source>%1, line %2: %3.</source>
        <translation>%1, %2번째 줄: %3.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Test the program</source>
        <translation>프로그램 채점</translation>
    </message>
    <message>
        <source>No reading gives a maze. Line %1, column %2: %3.</source>
        <translation>어떻게 읽어도 미로가 되지 않습니다. %1번째 줄 %2번째 글자: %3.</translation>
    </message>
    <message>
        <source>Click the maze that you mean. The lines that it uses are marked.</source>
        <translation>원하는 미로를 클릭하세요. 그 미로가 쓰는 줄이 표시됩니다.</translation>
    </message>
    <message>
        <source>The text that was read</source>
        <translation>읽은 텍스트</translation>
    </message>
    <message>
        <source>all blanks are floor</source>
        <translation>공백은 모두 빈칸</translation>
    </message>
    <message>
        <source>the blanks between cells are spacing</source>
        <translation>칸 사이의 공백은 간격</translation>
    </message>
    <message>
        <source>the blanks around the grid are a margin</source>
        <translation>격자 둘레의 공백은 여백</translation>
    </message>
    <message>
        <source>each part with a robot or a hole is a maze</source>
        <translation>로봇이나 구멍이 있는 부분마다 미로 하나</translation>
    </message>
    <message>
        <source>all the rows are one maze</source>
        <translation>모든 행이 한 미로</translation>
    </message>
    <message>
        <source>labels and notes come off the rows</source>
        <translation>행에서 레이블과 메모를 뗌</translation>
    </message>
    <message>
        <source>the doubtful lines are text</source>
        <translation>애매한 줄은 일반 글</translation>
    </message>
    <message>
        <source>the rows count as they are written</source>
        <translation>행을 적힌 그대로 읽음</translation>
    </message>
    <message>
        <source>only the blank rows above are a margin</source>
        <translation>위쪽의 빈 행만 여백</translation>
    </message>
    <message>
        <source>Your unsaved work was not restored: %1. It is kept for the next start.</source>
        <translation>저장하지 않은 작업을 복구하지 못했습니다: %1. 다음에 시작할 때 복구할 수 있도록 보관합니다.</translation>
    </message>
    <message>
        <source>An export is not finished yet.</source>
        <translation>아직 끝나지 않은 내보내기가 있습니다.</translation>
    </message>
    <message>
        <source>If you go on now, it is abandoned.</source>
        <translation>지금 계속하면 그 내보내기는 취소됩니다.</translation>
    </message>
    <message>
        <source>Keep waiting</source>
        <translation>계속 기다리기</translation>
    </message>
    <message>
        <source>Abandon it</source>
        <translation>내보내기 취소</translation>
    </message>
    <message>
        <source>The mazes here differ from those in %1.</source>
        <translation>지금 열린 미로는 %1의 내용과 다릅니다.</translation>
    </message>
    <message>
        <source>Save the mazes of “%1” to a file?</source>
        <translation>“%1”의 미로를 파일로 저장할까요?</translation>
    </message>
    <message>
        <source>If your program fails on a maze, that maze is shown here.</source>
        <translation>프로그램이 틀리는 미로가 있으면 여기에 나타납니다.</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>맞았습니다</translation>
    </message>
    <message>
        <source>Wrong layout</source>
        <translation>출력 형식 오류</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>틀렸습니다</translation>
    </message>
    <message>
        <source>Time-out</source>
        <translation>시간 초과</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>메모리 초과</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>런타임 에러</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>%1 has changed since this run. Ctrl+R runs it again.</source>
        <translation>실행한 뒤에 %1 파일이 바뀌었습니다. Ctrl+R로 다시 실행합니다.</translation>
    </message>
    <message>
        <source>%1: %2 tests of mazestep&apos;s own.</source>
        <translation>%1: mazestep이 직접 만든 테스트 %2개.</translation>
    </message>
    <message>
        <source>Press Enter to compile %1 and judge it. It runs with your own rights.</source>
        <translation>Enter를 누르면 %1 파일을 컴파일하고 채점합니다. 프로그램은 내 계정의 권한으로 실행됩니다.</translation>
    </message>
    <message>
        <source>Limits: %1 s by this machine&apos;s clock, and %2.</source>
        <translation>제한: 이 컴퓨터의 실제 시간 %1초, %2.</translation>
    </message>
    <message>
        <source>Limits: %1 s of this machine&apos;s processor time, and %2.</source>
        <translation>제한: 이 컴퓨터의 CPU 시간 %1초, %2.</translation>
    </message>
    <message>
        <source>any memory</source>
        <translation>메모리 제한 없음</translation>
    </message>
    <message>
        <source>Run on the open cases</source>
        <translation>열린 케이스로 실행</translation>
    </message>
    <message>
        <source>Search random mazes</source>
        <translation>무작위 미로로 반례 찾기</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>시간(초)</translation>
    </message>
    <message>
        <source>the judge&apos;s</source>
        <translation>채점기 기준</translation>
    </message>
    <message>
        <source>Memory (MiB)</source>
        <translation>메모리(MiB)</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>채점</translation>
    </message>
    <message>
        <source>A source file or a command</source>
        <translation>소스 파일 또는 명령</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>내 프로그램</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>Options and other runs</source>
        <translation>옵션과 다른 실행 방법</translation>
    </message>
    <message>
        <source>Judge again</source>
        <translation>다시 채점</translation>
    </message>
    <message>
        <source>Compile error</source>
        <translation>컴파일 에러</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>답 없음</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>테스트</translation>
    </message>
    <message>
        <source>The time limit is a number of seconds above 0. Leave it empty for the judge&apos;s.</source>
        <translation>시간 제한은 0보다 큰 초 단위 수입니다. 비워 두면 채점기 기준을 씁니다.</translation>
    </message>
    <message>
        <source>The memory limit is a whole number of MiB, or 0 for none. Leave it empty for the judge&apos;s.</source>
        <translation>메모리 제한은 MiB 단위 정수이고, 0은 제한 없음입니다. 비워 두면 채점기 기준을 씁니다.</translation>
    </message>
    <message>
        <source>&amp;Judge my program</source>
        <translation>내 프로그램 채점(&amp;J)</translation>
    </message>
    <message>
        <source>Search random &amp;mazes</source>
        <translation>무작위 미로로 반례 찾기(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Judge</source>
        <translation>채점(&amp;J)</translation>
    </message>
    <message>
        <source>In Judge mode</source>
        <translation>채점 모드에서</translation>
    </message>
    <message>
        <source>Follow that ball, or go to the robot&apos;s next visit</source>
        <translation>그 공을 따라가거나, 로봇이 다음에 그 칸에 오는 단계로 이동</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>다음 할 일</translation>
    </message>
    <message>
        <source>Replay the shortest sequence</source>
        <translation>최단 순서 재생</translation>
    </message>
    <message>
        <source>Next step: %1</source>
        <translation>다음 할 일: %1</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1년</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1일</translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation>%1시간</translation>
    </message>
    <message>
        <source>%1 minutes</source>
        <translation>%1분</translation>
    </message>
    <message>
        <source>under 1 s</source>
        <translation>1초 미만</translation>
    </message>
    <message>
        <source>The robot starts at %1. In one move it turns right until the cell ahead is free, and then steps onto that cell. The edge counts as a wall, and a turn is no move. The answer is its row, its column and its heading (N, E, S or W) after move L = %2.</source>
        <translation>로봇의 시작 상태는 %1입니다. 로봇은 앞이 빈칸이 될 때까지 오른쪽으로 돈 다음 한 칸 나아가며, 이것이 이동 한 번입니다. 미로의 바깥은 벽으로 보고, 회전은 이동으로 세지 않습니다. L = %2번 이동한 뒤의 행, 열, 방향(N, E, S, W)을 구하세요.</translation>
    </message>
    <message>
        <source>A loop that makes the moves one by one is right, but even a fast one manages only about %1 a second. The judge allows %2 s, and its L can be %3, which would take %4. So most of the moves must be skipped.</source>
        <translation>한 번씩 이동하는 시뮬레이션은 답은 맞지만, 빨라도 1초에 %1번 정도입니다. 시간 제한은 %2초인데 L은 최대 %3이어서 %4이나 걸립니다. 이동의 대부분을 건너뛰어야 합니다.</translation>
    </message>
    <message>
        <source>L in this maze</source>
        <translation>이 미로의 L</translation>
    </message>
    <message>
        <source>time to walk it</source>
        <translation>시뮬레이션 시간</translation>
    </message>
    <message>
        <source>Show a maze whose L is too large</source>
        <translation>L이 너무 큰 미로 보기</translation>
    </message>
    <message>
        <source>The next move depends only on the robot&apos;s cell and heading, which together are its state. This maze has at most 4 × %1 × %2 = %3 states, so by step %3 one of them must come again. From then on the same moves repeat for ever. Even the judge&apos;s largest maze has only %4 states.</source>
        <translation>다음 이동은 로봇의 칸과 방향만으로 정해집니다. 이 둘을 상태라고 합니다. 이 미로의 상태는 많아야 4 × %1 × %2 = %3가지이므로, 비둘기집 원리에 따라 %3단계 안에 같은 상태가 다시 나옵니다. 그 뒤로는 같은 이동이 끝없이 반복됩니다. 가장 큰 미로도 상태는 %4가지뿐입니다.</translation>
    </message>
    <message>
        <source>states at most</source>
        <translation>상태 수의 상한</translation>
    </message>
    <message>
        <source>step of the first repeat</source>
        <translation>처음 반복되는 단계</translation>
    </message>
    <message>
        <source>Note the step of each state&apos;s first visit, and stop at a state that has one already. Its note is the tail, and the steps since then are the period.</source>
        <translation>상태마다 처음 방문한 단계를 기록하다가, 이미 기록된 상태를 만나면 멈춥니다. 기록된 단계가 꼬리의 길이(tail)이고, 그 뒤로 지난 단계 수가 주기(period)입니다.</translation>
    </message>
    <message>
        <source>A cell alone is no state: steps %1 and %2 are on one cell with two headings, and nothing repeats yet.</source>
        <translation>칸만으로는 상태가 정해지지 않습니다. %1단계와 %2단계는 칸이 같지만 방향이 달라 아직 반복이 아닙니다.</translation>
    </message>
    <message>
        <source>Show why a cell alone is no state</source>
        <translation>칸만으로는 안 되는 예 보기</translation>
    </message>
    <message>
        <source>Whole laps change nothing, so step L has the state of step tail + (L - tail) mod period, which is in the table.</source>
        <translation>사이클을 한 바퀴 돌면 같은 상태로 돌아옵니다. 따라서 L단계의 상태는 표에 있는 tail + (L - tail) mod period 단계의 상태와 같습니다.</translation>
    </message>
    <message>
        <source>Mind the heading where the cycle begins: step %1 has %2, but each lap ends with %3, first at step %4.</source>
        <translation>사이클 진입점 바로 앞의 방향에 주의하세요. %1단계는 %2이지만, %4단계부터는 바퀴마다 %3입니다.</translation>
    </message>
    <message>
        <source>Show a maze with a tail and many laps</source>
        <translation>꼬리가 있고 여러 바퀴 도는 미로 보기</translation>
    </message>
    <message>
        <source>Show a finished maze</source>
        <translation>완성된 미로 보기</translation>
    </message>
    <message>
        <source>The starter reads the mazes and prints the answers, and leaves solve to you. Walk until a state repeats, noting each first visit, and then place L, which needs 64 bits. Write it in any editor, save it, and press Judge.</source>
        <translation>뼈대 코드에는 입출력이 들어 있으니 solve 함수만 작성하면 됩니다. 처음 방문한 단계를 기록하며 상태가 반복될 때까지 이동한 뒤, L의 위치를 구하세요. L은 64비트 정수입니다. 편집기에서 작성해 저장한 다음 채점을 누르세요.</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Walking all L moves</source>
        <translation>L번 모두 이동하면</translation>
    </message>
    <message>
        <source>A state must repeat</source>
        <translation>상태는 반드시 반복된다</translation>
    </message>
    <message>
        <source>The table of first visits</source>
        <translation>방문 기록표</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>직접 구현하기</translation>
    </message>
    <message>
        <source>Where is the robot after its next move? Click the cell, or type the state.</source>
        <translation>한 번 더 이동하면 로봇은 어디에 있을까요? 칸을 클릭하거나 상태를 입력하세요.</translation>
    </message>
    <message>
        <source>It turns right only while its way is blocked: %1.</source>
        <translation>앞이 막혔을 때만 오른쪽으로 돕니다: %1.</translation>
    </message>
    <message>
        <source>row column heading</source>
        <translation>행 열 방향</translation>
    </message>
    <message>
        <source>The next move leads to %1. Is this state new?</source>
        <translation>다음 상태는 %1입니다. 처음 나오는 상태일까요?</translation>
    </message>
    <message>
        <source>The robot was on that cell at step %1, but with another heading.</source>
        <translation>%1단계에도 그 칸에 있었지만 방향이 달랐습니다.</translation>
    </message>
    <message>
        <source>It had that cell and that heading at step %1.</source>
        <translation>%1단계와 칸도 방향도 같습니다.</translation>
    </message>
    <message>
        <source>Step %1 repeats step %2. What is the period?</source>
        <translation>%1단계의 상태는 %2단계와 같습니다. 주기는 얼마일까요?</translation>
    </message>
    <message>
        <source>One lap takes the moves between the two visits: %1 - %2.</source>
        <translation>두 방문 사이의 이동이 한 바퀴입니다: %1 - %2.</translation>
    </message>
    <message>
        <source>Which step of the table has the state of step L?</source>
        <translation>L단계의 상태는 표의 몇 단계와 같을까요?</translation>
    </message>
    <message>
        <source>Where is the robot after move L = %1?</source>
        <translation>L = %1번 이동한 뒤 로봇은 어디에 있을까요?</translation>
    </message>
    <message>
        <source>north</source>
        <translation>북쪽</translation>
    </message>
    <message>
        <source>east</source>
        <translation>동쪽</translation>
    </message>
    <message>
        <source>south</source>
        <translation>남쪽</translation>
    </message>
    <message>
        <source>west</source>
        <translation>서쪽</translation>
    </message>
    <message>
        <source>row %1, column %2, facing %3</source>
        <translation>%1행 %2열, %3 방향</translation>
    </message>
    <message>
        <source>Tilt %1 leaves no ball. The set is empty, so the sequence %2 drops the ball wherever it started.</source>
        <translation>%1 쪽으로 기울이면 공이 남지 않습니다. 공집합이므로 %2 순서는 어디서 출발한 공이든 뺍니다.</translation>
    </message>
    <message>
        <source>Tilt %1 leaves a set that the sequence %2 has already reached, so it is skipped.</source>
        <translation>%1 쪽으로 기울인 결과는 %2 순서로 이미 방문한 집합이므로 건너뜁니다.</translation>
    </message>
    <message>
        <source>The set of the sequence %1 is tilted each way.</source>
        <translation>%1 순서로 얻은 집합을 네 방향으로 기울입니다.</translation>
    </message>
    <message>
        <source>Take the oldest set from the queue: the %1 that the sequence %2 leaves.</source>
        <translation>큐의 맨 앞 집합을 꺼냅니다. %2 순서로 기울이고 남은 %1입니다.</translation>
    </message>
    <message>
        <source>The set of the sequence %1: %2, at depth %3.</source>
        <translation>%1 순서로 얻은 집합: %2, 깊이 %3</translation>
    </message>
    <message>
        <source>Tilts after the last ball has dropped do no harm, so it is enough to try every sequence of exactly %1. There are 4^%1, and each must be played for every ball. A fast program makes about %2 rolls a second, and the judge allows %3 s for a whole file of boards.</source>
        <translation>공이 모두 빠진 뒤에는 더 기울여도 상관없으므로 길이가 %1인 순서만 모두 해 보면 됩니다. 순서는 4^%1가지이고, 순서마다 모든 공을 굴려야 합니다. 빠른 프로그램도 1초에 %2번쯤 굴리는데, 시간 제한은 파일 전체에 %3초입니다.</translation>
    </message>
    <message>
        <source>sequences</source>
        <translation>순서의 수</translation>
    </message>
    <message>
        <source>rolls on this board</source>
        <translation>이 판에서 굴리는 횟수</translation>
    </message>
    <message>
        <source>time at worst</source>
        <translation>최악의 실행 시간</translation>
    </message>
    <message>
        <source>Show a board where that is too slow</source>
        <translation>시간 초과가 나는 판 보기</translation>
    </message>
    <message>
        <source>A tilt never needs to follow itself, since the balls already lie against the walls. That leaves 4 choices for the first tilt and 3 for each other: 4 × 3^%1 sequences.</source>
        <translation>공이 이미 벽에 붙어 있으므로 같은 방향으로 연달아 기울일 필요는 없습니다. 이렇게 가지치기하면 처음은 4가지, 그다음부터는 3가지여서 순서는 4 × 3^%1가지가 됩니다.</translation>
    </message>
    <message>
        <source>all sequences</source>
        <translation>모든 순서</translation>
    </message>
    <message>
        <source>with no tilt repeated</source>
        <translation>같은 방향 연속 제외</translation>
    </message>
    <message>
        <source>But a tilt may need to follow its opposite. The sequence %1 has %2 in it, and without such a pair no %3 tilts drain this board.</source>
        <translation>하지만 바로 반대로 기울이는 경우까지 빼면 안 됩니다. %1 순서에는 %2 부분이 있고, 이런 부분 없이는 이 판을 %3번 안에 풀 수 없습니다.</translation>
    </message>
    <message>
        <source>It is tempting to rule out the opposite tilt too, but some boards need it.</source>
        <translation>바로 반대로 기울이는 경우도 빼고 싶지만, 그래야만 풀리는 판이 있습니다.</translation>
    </message>
    <message>
        <source>Show a board that needs it</source>
        <translation>반례 보기</translation>
    </message>
    <message>
        <source>Many sequences leave the same set of balls, so keep each set once. Take the sets from a queue, oldest first, and try the four tilts on each. The first empty set has a shortest sequence.</source>
        <translation>순서가 달라도 남는 공의 위치는 같을 때가 많으므로, 위치의 집합마다 한 번만 방문합니다. 큐에서 집합을 하나씩 꺼내 네 방향으로 기울입니다. 처음 만나는 공집합까지의 순서가 최단입니다.</translation>
    </message>
    <message>
        <source>sets here</source>
        <translation>이 판의 집합</translation>
    </message>
    <message>
        <source>Show a search worth following</source>
        <translation>따라가 볼 만한 탐색 보기</translation>
    </message>
    <message>
        <source>The ball may start anywhere, so one start that never reaches the hole rules out every sequence. Click any hatched cell to see its trap.</source>
        <translation>공은 어디서나 출발할 수 있으므로, 구멍에 닿지 못하는 출발 칸이 하나만 있어도 해가 없습니다. 빗금 친 칸을 클릭하면 공이 갇히는 곳을 보여 줍니다.</translation>
    </message>
    <message>
        <source>Show why not shorter, on another board</source>
        <translation>다른 판으로 최단인 이유 보기</translation>
    </message>
    <message>
        <source>The search tries shorter sequences first, so it misses none. There is also a proof to check by hand: a board needs at least as many tilts as any few of its balls.</source>
        <translation>너비 우선 탐색은 짧은 순서부터 보므로 더 짧은 해를 놓치지 않습니다. 손으로 확인할 수도 있습니다. 공 몇 개만 빼는 최소 횟수가 판 전체의 하한이기 때문입니다.</translation>
    </message>
    <message>
        <source>Show a board that is impossible</source>
        <translation>불가능한 판 보기</translation>
    </message>
    <message>
        <source>One ball lies on a free cell, and you cannot see which, so the board shows every possible ball: %1. A tilt to the left, right, up or down (L, R, U, D) rolls it until a wall stops it or it drops into the hole. Find one sequence of at most %2 tilts that drops it from every start, or answer XHAE.</source>
        <translation>공 하나가 어느 빈칸에 있는지 모르므로, 가능한 위치 %1곳에 모두 공을 그렸습니다. 판을 왼쪽, 오른쪽, 위, 아래(L, R, U, D)로 기울이면 공은 벽에 막히거나 구멍에 빠질 때까지 구릅니다. 어디서 출발해도 공이 빠지는 %2번 이하의 순서를 구하고, 없으면 XHAE를 출력하세요.</translation>
    </message>
    <message>
        <source>The starter reads the boards and prints the answers, and leaves two functions to you: roll tilts a set of balls, and solve searches with a queue and the sets that were seen. Write them in any editor, save the file, and press Judge.</source>
        <translation>뼈대 코드에는 입출력이 들어 있으니 함수 두 개만 작성하면 됩니다. roll은 공들을 한 번 굴리고, solve는 큐와 방문 기록으로 너비 우선 탐색을 합니다. 편집기에서 작성해 저장한 다음 채점을 누르세요.</translation>
    </message>
    <message>
        <source>Try every sequence</source>
        <translation>완전 탐색</translation>
    </message>
    <message>
        <source>Fewer sequences</source>
        <translation>가지치기</translation>
    </message>
    <message>
        <source>Search over sets</source>
        <translation>집합의 너비 우선 탐색</translation>
    </message>
    <message>
        <source>The sequence %1 comes next, and leaves balls on the framed cells. Is this set new?</source>
        <translation>다음은 %1 순서이고, 테두리 친 칸에 공이 남습니다. 처음 나오는 집합일까요?</translation>
    </message>
    <message>
        <source>No set so far has just these balls.</source>
        <translation>지금까지 이와 똑같은 집합은 없었습니다.</translation>
    </message>
    <message>
        <source>The sequence %1 has already left just these balls.</source>
        <translation>%1 순서로 이미 방문한 집합입니다.</translation>
    </message>
    <message>
        <source>The next tilt is %1. Where are the balls after it? Click each cell.</source>
        <translation>다음에 %1 쪽으로 기울이면 공은 어디에 남을까요? 그 칸을 모두 클릭하세요.</translation>
    </message>
    <message>
        <source>Each ball rolls up to a wall or into the hole. They do not block one another, and two on one cell are one from then on.</source>
        <translation>공은 벽까지 구르거나 구멍에 빠집니다. 공끼리는 서로 막지 않고, 같은 칸에 멈추면 하나로 합쳐집니다.</translation>
    </message>
    <message>
        <source>row,column of each</source>
        <translation>공마다 행,열</translation>
    </message>
    <message>
        <source>The next tilt is %1 again. Does any ball move?</source>
        <translation>다시 %1 쪽으로 기울이면 움직이는 공이 있을까요?</translation>
    </message>
    <message>
        <source>Every ball has already rolled as far as it can that way.</source>
        <translation>모든 공이 이미 그쪽 끝까지 굴러가 있습니다.</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>%1번째 시도</translation>
    </message>
    <message>
        <source>Each step tries the next sequence on every ball, and shows the balls that it leaves.</source>
        <translation>단계마다 다음 순서로 모든 공을 굴려 보고, 남은 공을 보여 줍니다.</translation>
    </message>
    <message>
        <source>The sequence %1 is the first that leaves no ball.</source>
        <translation>%1 순서에서 처음으로 공이 모두 빠집니다.</translation>
    </message>
    <message>
        <source>The sequence %1 leaves %2.</source>
        <translation>%1 순서로는 %2가 남습니다.</translation>
    </message>
    <message>
        <source>That was the last, so the answer is XHAE.</source>
        <translation>마지막 순서였으므로 답은 XHAE입니다.</translation>
    </message>
    <message>
        <source>This board is too large to try the sequences on.</source>
        <translation>이 판은 너무 커서 완전 탐색을 보여 줄 수 없습니다.</translation>
    </message>
    <message>
        <source>XHAE says that no sequence will do.</source>
        <translation>XHAE는 조건에 맞는 순서가 없다는 뜻입니다.</translation>
    </message>
    <message>
        <source>L, R, U and D tilt left, right, up and down.</source>
        <translation>L, R, U, D는 왼쪽, 오른쪽, 위, 아래입니다.</translation>
    </message>
    <message>
        <source>Which tilts drop the ball into the hole, wherever it starts?</source>
        <translation>어떤 순서로 기울이면 공이 어디서 출발해도 구멍에 빠질까요?</translation>
    </message>
    <message>
        <source>XHAE (no sequence will do)</source>
        <translation>XHAE (조건에 맞는 순서 없음)</translation>
    </message>
    <message>
        <source>size of %1 = %2</source>
        <translation>%1 크기 = %2</translation>
    </message>
    <message>
        <source>Previous case</source>
        <translation>이전 케이스</translation>
    </message>
    <message>
        <source>Next case</source>
        <translation>다음 케이스</translation>
    </message>
    <message>
        <source>An example. %1</source>
        <translation>예제. %1</translation>
    </message>
    <message>
        <source>Case %1 of %2. %3</source>
        <translation>케이스 %1/%2. %3</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>답: %1</translation>
    </message>
    <message>
        <source>Tilts: %1</source>
        <translation>순서: %1</translation>
    </message>
    <message>
        <source>The program counts rows and columns from 0.</source>
        <translation>코드에서는 행과 열을 0부터 셉니다.</translation>
    </message>
    <message>
        <source>Save the starter, and open it in Judge…</source>
        <translation>뼈대 코드를 저장하고 채점 모드에서 열기…</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>그래프</translation>
    </message>
    <message>
        <source>Programming language</source>
        <translation>프로그래밍 언어</translation>
    </message>
    <message>
        <source>Back to your own maze</source>
        <translation>내 미로로 돌아가기</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>다음: %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>No</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>✓ Right: %1.</source>
        <translation>✓ 정답: %1.</translation>
    </message>
    <message>
        <source>✗ Yours: %1. Right: %2.</source>
        <translation>✗ 내 답: %1. 정답: %2.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>건너뛰기</translation>
    </message>
    <message>
        <source>Go to the next question</source>
        <translation>다음 질문으로</translation>
    </message>
    <message>
        <source>Stop asking</source>
        <translation>질문 끄기</translation>
    </message>
    <message>
        <source>The View menu switches the questions on again.</source>
        <translation>보기 메뉴에서 질문을 다시 켤 수 있습니다.</translation>
    </message>
    <message>
        <source>Save the starter</source>
        <translation>뼈대 코드 저장</translation>
    </message>
    <message>
        <source>Open %1 in your editor, and write the parts marked “Your part”. Save it, and press Judge.</source>
        <translation>%1 파일을 편집기로 열어 “Your part”라고 적힌 부분을 작성하세요. 저장한 다음 채점을 누르세요.</translation>
    </message>
    <message>
        <source>&amp;Questions in Explain</source>
        <translation>해설 중 질문(&amp;Q)</translation>
    </message>
    <message>
        <source>Go to that chapter</source>
        <translation>그 장으로 이동</translation>
    </message>
    <message>
        <source>Answer, go to a cell&apos;s visit, show a trap, or choose a ball</source>
        <translation>질문에 답하기, 그 칸의 방문 단계로 이동, 갇히는 곳 보기, 공 고르기</translation>
    </message>
    <message>
        <source>see below</source>
        <translation>아래에 있음</translation>
    </message>
    <message>
        <source>Worked example</source>
        <translation>예제 풀이</translation>
    </message>
    <message>
        <source>Where does the robot end up?</source>
        <translation>로봇은 어디에 있을까?</translation>
    </message>
    <message>
        <source>L folds to</source>
        <translation>L과 같은 단계</translation>
    </message>
    <message>
        <source>L = %1. Note the cell and the heading at each step, until both come again.</source>
        <translation>L = %1. 칸과 방향이 모두 같은 상태가 다시 나올 때까지 단계마다 적습니다.</translation>
    </message>
    <message>
        <source>Step %1 repeats step %2, so the tail is %2 and the period is %1 - %2 = %3.</source>
        <translation>%1단계가 %2단계와 같으므로 꼬리는 %2, 주기는 %1 - %2 = %3입니다.</translation>
    </message>
    <message>
        <source>Whole laps change nothing, so L folds to step %1.</source>
        <translation>한 바퀴를 돌면 제자리이므로 L과 같은 단계는 %1입니다.</translation>
    </message>
    <message>
        <source>Drop the ball, wherever it starts</source>
        <translation>공이 어디에 있든 구멍에 빠뜨리기</translation>
    </message>
    <message>
        <source>Balls left after each tilt</source>
        <translation>기울일 때마다 남는 공의 수</translation>
    </message>
    <message>
        <source>Follow every possible ball at once. They do not block one another, and two on one cell are one from then on.</source>
        <translation>가능한 공을 모두 한꺼번에 굴립니다. 공끼리는 서로 막지 않고, 같은 칸에 모인 공은 하나로 봅니다.</translation>
    </message>
    <message>
        <source>Balls left after each tilt: %1.</source>
        <translation>기울일 때마다 남는 공의 수: %1.</translation>
    </message>
    <message>
        <source>Judging the programs</source>
        <translation>프로그램 채점 중</translation>
    </message>
    <message>
        <source>Click a program to see its verdict and its failing maze.</source>
        <translation>프로그램을 클릭하면 채점 결과와 반례가 나옵니다.</translation>
    </message>
    <message>
        <source>Press Enter to compile and judge them all. They run with your own rights, in no sandbox.</source>
        <translation>Enter를 누르면 모두 컴파일하고 채점합니다. 프로그램은 샌드박스 없이 내 계정의 권한으로 실행됩니다.</translation>
    </message>
    <message>
        <source>Drop a source file or a folder of them on the window, or type the command that runs your program. Then press Enter.</source>
        <translation>소스 파일이나 소스가 든 폴더를 창에 끌어 놓거나, 프로그램을 실행하는 명령을 입력한 뒤 Enter를 누르세요.</translation>
    </message>
    <message>
        <source>Use my own tests…</source>
        <translation>내 테스트 사용…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>CSV로 저장…</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>프로그램 목록</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>First failing test</source>
        <translation>처음 틀린 테스트</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>메모리</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>테스트</translation>
    </message>
    <message>
        <source>The programs that it fails</source>
        <translation>걸러지는 프로그램</translation>
    </message>
    <message>
        <source>Nothing was run, since a right program may fail on the tests below.</source>
        <translation>아래 테스트에서는 맞는 프로그램도 틀릴 수 있어 아무것도 실행하지 않았습니다.</translation>
    </message>
    <message>
        <source>Judged: %1 of %2. Accepted: %3.</source>
        <translation>%2개 중 %1개 채점, %3개 정답.</translation>
    </message>
    <message>
        <source>Programs in %1: %2.</source>
        <translation>%1 폴더의 프로그램: %2개.</translation>
    </message>
    <message>
        <source>Use the built-in tests</source>
        <translation>내장 테스트 사용</translation>
    </message>
    <message>
        <source>Used in the judge&apos;s format: %1</source>
        <translation>입력 형식에 맞게 고쳐서 사용: %1</translation>
    </message>
    <message>
        <source>Not judge-legal: %1</source>
        <translation>입력 조건 위반: %1</translation>
    </message>
    <message>
        <source>Pass them all</source>
        <translation>모두 통과</translation>
    </message>
    <message>
        <source>Open a folder of programs</source>
        <translation>프로그램 폴더 열기</translation>
    </message>
    <message>
        <source>The folder %1 holds no source.</source>
        <translation>%1 폴더에 소스 파일이 없습니다.</translation>
    </message>
    <message>
        <source>Open a folder of *.in files</source>
        <translation>*.in 파일이 든 폴더 열기</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>채점표 저장</translation>
    </message>
    <message>
        <source>Nothing was written, since these tests are not judge-legal.</source>
        <translation>다음 테스트가 입력 조건에 어긋나 아무것도 저장하지 않았습니다.</translation>
    </message>
    <message>
        <source>Saved %1. Rename it, since the format allows only a-z and 0-9 in its name.</source>
        <translation>%1 폴더를 저장했습니다. 패키지 이름에는 a-z와 0-9만 쓸 수 있으니 이름을 바꾸세요.</translation>
    </message>
    <message>
        <source>Name the package&apos;s new folder</source>
        <translation>새 패키지 폴더의 이름</translation>
    </message>
    <message>
        <source>Which tests should the package have?</source>
        <translation>패키지에 어떤 테스트를 넣을까요?</translation>
    </message>
    <message>
        <source>It is a folder in the Kattis format, which DOMjudge imports: statements, samples, tests, validators and submissions.</source>
        <translation>DOMjudge에서 가져올 수 있는 Kattis 형식의 폴더입니다. 지문, 예제, 테스트, 검증기, 정답과 오답 코드가 들어갑니다.</translation>
    </message>
    <message>
        <source>Built-in, newly drawn</source>
        <translation>내장 테스트를 새로 생성</translation>
    </message>
    <message>
        <source>My own…</source>
        <translation>내 테스트…</translation>
    </message>
    <message>
        <source>Level or shape</source>
        <translation>난이도·모양</translation>
    </message>
    <message>
        <source>All shapes in turn</source>
        <translation>모든 모양을 차례로</translation>
    </message>
    <message>
        <source>To suit the level</source>
        <translation>난이도에 맞게</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>쉬움</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>어려움</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>제목(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>용지(&amp;P)</translation>
    </message>
    <message>
        <source>Pages of mazes, with no answer anywhere. The preview shows the first.</source>
        <translation>답이 없는 문제지입니다. 미리 보기는 첫 쪽입니다.</translation>
    </message>
    <message>
        <source>Pages of mazes, and then an answer key on pages of its own. The preview shows the first page of each.</source>
        <translation>문제지 뒤에 정답지가 새 쪽부터 이어집니다. 미리 보기는 각각의 첫 쪽입니다.</translation>
    </message>
    <message>
        <source>Open a &amp;folder of programs…</source>
        <translation>프로그램 폴더 열기(&amp;F)…</translation>
    </message>
    <message>
        <source>Save problem pac&amp;kage</source>
        <translation>문제 패키지 저장(&amp;K)</translation>
    </message>
    <message>
        <source>Level of a new puzzle</source>
        <translation>새 퍼즐의 난이도</translation>
    </message>
    <message>
        <source>Diagnosis, or what was seen</source>
        <translation>진단 또는 관찰 결과</translation>
    </message>
    <message>
        <source>Looking into a slow run</source>
        <translation>느린 실행을 살펴보는 중</translation>
    </message>
    <message>
        <source>✗ failed</source>
        <translation>✗ 실패</translation>
    </message>
</context>
</TS>
