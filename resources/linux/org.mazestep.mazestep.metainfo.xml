<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.mazestep.mazestep</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>mazestep</name>
  <summary>Solve, animate and edit robot and tilt mazes</summary>
  <summary xml:lang="ko">로봇 미로와 기울이기 미로를 풀고, 재생하고, 편집합니다</summary>
  <description>
    <p>
      An exact solver and viewer for two contest problems: a robot that turns right at walls, and a board
      that is tilted until its ball drops. It animates each answer, exports it as text or as a picture, and
      finds a small maze on which your own program goes wrong.
    </p>
  </description>
  <launchable type="desktop-id">org.mazestep.mazestep.desktop</launchable>
  <provides>
    <binary>mazestep</binary>
    <binary>mazestep-cli</binary>
    <mediatype>text/plain</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
