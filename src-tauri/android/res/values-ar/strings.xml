<resources>
    <string name="app_name">طاولة</string>
    <string name="main_activity_title">طاولة</string>
</resources>
