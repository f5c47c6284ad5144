<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The id must look like a reversed domain. Matchwork has none, and nobody can own .local. -->
  <id>local.matchwork.matchwork</id>
  <name>Matchwork</name>
  <summary>Learn matchstick games and round-robin scheduling</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Matchwork teaches two algorithms by showing them: the dynamic-programming table that solves
      matchstick games, and the edge coloring that schedules a round robin. Teachers present it,
      students step through it, and a club can print its schedule from it.
    </p>
  </description>
  <launchable type="desktop-id">matchwork.desktop</launchable>
  <provides>
    <binary>matchwork</binary>
    <binary>matchwork-cli</binary>
    <mediatype>application/x-matchwork</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
