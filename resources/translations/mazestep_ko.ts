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
        <source>the program was still running after %1 ms</source>
        <translation>%1 ms가 지나도 프로그램이 끝나지 않았습니다</translation>
    </message>
    <message>
        <source>the program was killed by signal %1 (%2)</source>
        <translation>프로그램이 시그널 %1(%2)로 종료되었습니다</translation>
    </message>
    <message>
        <source>the program ended with exit status %1</source>
        <translation>프로그램이 종료 코드 %1(으)로 끝났습니다</translation>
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
        <source>the file must end with 0 0 0</source>
        <translation>파일은 0 0 0으로 끝나야 합니다</translation>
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
        <translation>머리줄에는 %1행으로 적혀 있지만 파일이 %2행 뒤에 끝납니다</translation>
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
        <source>this line has the width of the grid beside it, but cannot be one of its rows</source>
        <translation>이 줄은 옆 격자와 너비가 같지만 그 격자의 행이 될 수 없습니다</translation>
    </message>
    <message>
        <source>one case too many: the count at the top says %1</source>
        <translation>케이스가 더 많습니다: 맨 위에는 %1개로 적혀 있습니다</translation>
    </message>
    <message>
        <source>no header gives this maze&apos;s number of moves</source>
        <translation>이 미로의 이동 횟수를 알려 주는 머리줄이 없습니다</translation>
    </message>
    <message>
        <source>no header, robot or hole shows which kind of maze this is</source>
        <translation>미로의 종류를 알려 주는 머리줄, 로봇, 구멍이 없습니다</translation>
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
        <translation>여기에는 머리줄이 아니라 %2개 행 중 %1번째 행이 와야 합니다</translation>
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
        <source>&apos;%1&apos; is a robot, but this is a tilt board; a robot&apos;s header is H W L</source>
        <translation>&apos;%1&apos;은(는) 로봇이지만 이것은 기울이기 미로입니다. 로봇 미로의 머리줄은 H W L입니다</translation>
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
        <source>a header N M is due here</source>
        <translation>여기에는 머리줄 N M이 와야 합니다</translation>
    </message>
    <message>
        <source>no maze found: no line up to this one is a header or a row of cells</source>
        <translation>미로를 찾지 못했습니다: 이 줄까지 머리줄도 칸으로 된 행도 없습니다</translation>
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
        <translation>기울이기 미로의 머리줄은 두 수 N M입니다</translation>
    </message>
    <message>
        <source>a robot maze&apos;s header is three numbers: H W L</source>
        <translation>로봇 미로의 머리줄은 세 수 H W L입니다</translation>
    </message>
    <message>
        <source>this is neither a header nor a row, yet more of a maze follows on line %1</source>
        <translation>이 줄은 머리줄도 행도 아닌데 %1번째 줄에서 미로가 이어집니다</translation>
    </message>
    <message>
        <source>a header after a grid that has none</source>
        <translation>머리줄이 없는 격자 뒤에 머리줄이 나옵니다</translation>
    </message>
    <message>
        <source>one row too many: the header above says %1</source>
        <translation>행이 더 많습니다: 위 머리줄에는 %1행으로 적혀 있습니다</translation>
    </message>
    <message>
        <source>more of a maze follows the end mark 0 0 0 on line %1</source>
        <translation>%1번째 줄의 끝 표시 0 0 0 뒤에 미로가 더 있습니다</translation>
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
        <translation>최적해를 찾는 중</translation>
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
        <translation>가능한 공</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>구멍</translation>
    </message>
    <message>
        <source>followed ball</source>
        <translation>따라가는 공</translation>
    </message>
    <message>
        <source>never drains</source>
        <translation>빠질 수 없는 칸</translation>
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
        <source>Another picture is still being exported.</source>
        <translation>다른 그림을 아직 내보내는 중입니다.</translation>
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
        <source>Reloading it discards your unsaved edits.</source>
        <translation>다시 불러오면 저장하지 않은 편집 내용이 사라집니다.</translation>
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
        <translation>이 미로에는 머리줄이 없습니다. 로봇은 몇 번(L) 이동하나요?</translation>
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
        <translation>로봇은 한 번 이동할 때 앞 칸이 빈칸이 될 때까지 오른쪽으로 돈 다음 한 칸 나아갑니다. 가장자리는 벽으로 치며, 회전은 이동으로 세지 않습니다. 답은 L번째 이동 직후의 행, 열, 방향입니다.</translation>
    </message>
    <message>
        <source>Its state is its cell and heading. The tail is the first step whose state comes again, and the period is the number of moves until it does.</source>
        <translation>로봇의 상태는 칸과 방향입니다. 꼬리는 같은 상태가 다시 나타나는 첫 단계이고, 주기는 다시 나타날 때까지의 이동 횟수입니다.</translation>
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
        <translation>미로 위에서</translation>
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
        <translation>감상 모드에서</translation>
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
        <source>Export picture as &amp;PNG…</source>
        <translation>그림을 PNG로 내보내기(&amp;P)…</translation>
    </message>
    <message>
        <source>Export picture as S&amp;VG…</source>
        <translation>그림을 SVG로 내보내기(&amp;V)…</translation>
    </message>
    <message>
        <source>Export animation as &amp;GIF…</source>
        <translation>애니메이션을 GIF로 내보내기(&amp;G)…</translation>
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
        <translation>감상(&amp;W)</translation>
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
        <source>Find my &amp;bug</source>
        <translation>내 버그 찾기(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Run my program</source>
        <translation>내 프로그램 실행(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Find a failing maze</source>
        <translation>반례 찾기(&amp;F)</translation>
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
        <translation>미증명: %1</translation>
    </message>
    <message>
        <source>Case %1: %2</source>
        <translation>케이스 %1: %2</translation>
    </message>
    <message>
        <source>Find my bug</source>
        <translation>내 버그 찾기</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>제한 시간</translation>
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
        <source>Verdict</source>
        <translation>채점 결과</translation>
    </message>
    <message>
        <source>./my-solution, or python3 solution.py</source>
        <translation>./my-solution 또는 python3 solution.py</translation>
    </message>
    <message>
        <source>Runs with no shell, in %1</source>
        <translation>%1에서 셸 없이 실행합니다</translation>
    </message>
    <message>
        <source>The problem that the program solves</source>
        <translation>프로그램이 푸는 문제</translation>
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
        <source> s</source>
        <translation>초</translation>
    </message>
    <message>
        <source>Run on this file</source>
        <translation>이 파일로 실행</translation>
    </message>
    <message>
        <source>Find a failing maze</source>
        <translation>반례 찾기</translation>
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
        <source>Type the command that runs your program, then press Enter.</source>
        <translation>프로그램을 실행하는 명령을 입력하고 Enter를 누르세요.</translation>
    </message>
    <message>
        <source>Working… Esc stops it.</source>
        <translation>작업 중… 중지하려면 Esc를 누르세요.</translation>
    </message>
    <message>
        <source>Time-out: %1</source>
        <translation>시간 초과: %1</translation>
    </message>
    <message>
        <source>Crash: %1</source>
        <translation>런타임 에러: %1</translation>
    </message>
    <message>
        <source>Right: %1 of %2.</source>
        <translation>%2개 중 %1개 정답.</translation>
    </message>
    <message>
        <source>Standard error:</source>
        <translation>표준 오류:</translation>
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
        <translation>답의 제한</translation>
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
        <translation>실제 최적해 찾기</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>다시 탐색</translation>
    </message>
    <message>
        <source>Cells that never drain are hatched: %1 in all.</source>
        <translation>빠질 수 없는 칸은 빗금으로 표시했습니다: 모두 %1칸.</translation>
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
        <source>Step %1: %2</source>
        <translation>%1단계: %2</translation>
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
        <source>You can also drop a file here, or paste maze text with Ctrl+V.</source>
        <translation>파일을 여기에 끌어다 놓거나 Ctrl+V로 미로 텍스트를 붙여넣어도 됩니다.</translation>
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
</context>
</TS>
