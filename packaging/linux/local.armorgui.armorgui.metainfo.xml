<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.armorgui.armorgui</id>
  <name>armorgui</name>
  <summary>Dress a role-playing character and see the exact odds</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      An armor builder for tabletop role-players. Drag pieces onto a character, see which of them
      clash and what they cost in Dexterity, and ask what a weapon would do to the outfit. The
      answer gives exact odds, and walks one hit through the layers.
    </p>
    <p>It knows three rule systems, takes homebrew pieces and weapons, and prints a sheet.</p>
  </description>
  <launchable type="desktop-id">local.armorgui.armorgui.desktop</launchable>
  <provides>
    <binary>armorgui</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="2.0.0" date="2026-12-31"/>
    <release version="1.0.0" date="2026-12-31"/>
  </releases>
</component>
