<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.armorgui.armorgui</id>
  <name>armorgui</name>
  <summary>Dress a role-playing character and see the exact odds</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Dress your tabletop character, and find out what their armor really stops. Drag pieces on, see
      which of them clash, and ask how many hits from a weapon would drop them. The odds are exact,
      and every point has its reason.
    </p>
    <ul>
      <li>Give each character a look and named outfits, and share a portrait card or a printed sheet</li>
      <li>Ask the tailor what to buy with the money that you have</li>
      <li>Run a campaign's fights in rounds, with a log and a forecast of who would win</li>
      <li>Play Victorian, science fiction or classic fantasy rules, with house rules and homebrew</li>
    </ul>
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
