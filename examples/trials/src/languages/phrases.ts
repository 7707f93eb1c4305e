export const LANGUAGES = ["pl", "tr", "ko", "ar"] as const;

/** The words of the clinic and the bank, in English and then in each language. They are model-written. # is a number. */
export const PHRASES = `
Riverside Clinic|Przychodnia Nadrzeczna|Nehir Kliniği|강변 의원|عيادة النهر
Staff sign-in|Logowanie personelu|Personel girişi|직원 로그인|دخول الموظفين
Sign in|Zaloguj się|Giriş yap|로그인|تسجيل الدخول
Sign out|Wyloguj się|Çıkış yap|로그아웃|تسجيل الخروج
Username|Nazwa użytkownika|Kullanıcı adı|사용자 이름|اسم المستخدم
Password|Hasło|Parola|비밀번호|كلمة المرور
Main|Menu główne|Ana menü|주 메뉴|الرئيسية
Referrals|Skierowania|Sevkler|의뢰 목록|الإحالات
Referral|Skierowanie|Sevk|의뢰|الإحالة
Billing|Rozliczenia|Faturalama|청구|الفواتير
Activity|Aktywność|Etkinlik|활동|النشاط
Encounters|Wizyty|Muayeneler|진료 기록|الزيارات
Search referrals|Szukaj skierowań|Sevk ara|의뢰 검색|البحث في الإحالات
Name or MRN|Nazwisko lub numer karty|Ad veya dosya no|이름 또는 등록번호|الاسم أو رقم الملف
Search|Szukaj|Ara|검색|بحث
Find|Znajdź|Bul|찾기|إيجاد
MRN|Nr karty|Dosya no|등록번호|رقم الملف
Name|Imię i nazwisko|Ad soyad|이름|الاسم
Birth date|Data urodzenia|Doğum tarihi|생년월일|تاريخ الميلاد
Reason|Powód|Neden|사유|السبب
Priority|Priorytet|Öncelik|우선순위|الأولوية
Status|Stan|Durum|상태|الحالة
Updated|Zaktualizowano|Güncellendi|수정됨|آخر تحديث
Chart|Karta|Dosya|차트|الملف
Open|Otwórz|Aç|열기|فتح
# open referrals|Otwarte skierowania: #|# açık sevk|진행 중인 의뢰 #건|# إحالة مفتوحة
No referrals found.|Nie znaleziono skierowań.|Sevk bulunamadı.|의뢰가 없습니다.|لا توجد إحالات.
Pages|Strony|Sayfalar|페이지 목록|الصفحات
Previous|Poprzednia|Önceki|이전|السابق
Prev|Poprzednia|Önceki|이전|السابق
Next|Następna|Sonraki|다음|التالي
Page # of #|Strona # z #|Sayfa # / #|# / # 페이지|صفحة # من #
Loading|Wczytywanie|Yükleniyor|불러오는 중|جار التحميل
just now|przed chwilą|az önce|방금 전|الآن
High|Wysoki|Yüksek|높음|عالية
Routine|Planowy|Rutin|일반|عادية
Urgent|Pilny|Acil|긴급|عاجلة
New|Nowe|Yeni|신규|جديدة
Scheduled|Zaplanowane|Planlandı|예약됨|مجدولة
Triaged|Ocenione|Değerlendirildi|분류됨|مفروزة
Waiting|Oczekuje|Bekliyor|대기|قيد الانتظار
Blood pressure review|Kontrola ciśnienia|Tansiyon kontrolü|혈압 확인|مراجعة ضغط الدم
Cataract assessment|Ocena zaćmy|Katarakt değerlendirmesi|백내장 평가|تقييم الساد
Chest pain on exertion|Wysiłkowy ból w klatce|Eforla göğüs ağrısı|운동 시 흉통|ألم الصدر عند الجهد
Diabetes follow-up|Kontrola cukrzycy|Diyabet takibi|당뇨 추적|متابعة السكري
Dizziness|Zawroty głowy|Baş dönmesi|어지럼증|دوار
Hearing assessment|Badanie słuchu|İşitme testi|청력 평가|تقييم السمع
Knee pain after a fall|Ból kolana po upadku|Düşme sonrası diz ağrısı|낙상 후 무릎 통증|ألم الركبة بعد سقوط
Lower back pain|Ból krzyża|Bel ağrısı|요통|ألم أسفل الظهر
Medication review|Przegląd leków|İlaç değerlendirmesi|복약 검토|مراجعة الأدوية
Persistent migraine|Uporczywa migrena|İnatçı migren|지속성 편두통|صداع نصفي مستمر
Post-operative check|Kontrola pooperacyjna|Ameliyat sonrası kontrol|수술 후 점검|فحص ما بعد الجراحة
Shortness of breath|Duszność|Nefes darlığı|호흡 곤란|ضيق التنفس
Skin lesion check|Kontrola zmiany skórnej|Cilt lezyonu kontrolü|피부 병변 검사|فحص آفة جلدية
Patient|Pacjent|Hasta|환자|المريض
New encounter|Nowa wizyta|Yeni muayene|새 진료|زيارة جديدة
Add encounter|Dodaj wizytę|Muayene ekle|진료 추가|إضافة زيارة
Back to referrals|Wróć do skierowań|Sevklere dön|의뢰 목록으로|العودة إلى الإحالات
None yet.|Jeszcze brak.|Henüz yok.|아직 없습니다.|لا يوجد بعد.
Date|Data|Tarih|날짜|التاريخ
Type|Rodzaj|Tür|유형|النوع
Note|Notatka|Not|메모|ملاحظة
Fee|Opłata|Ücret|진료비|الرسوم
Charge|Należność|Bedel|청구액|التكلفة
Location|Miejsce|Konum|장소|الموقع
Encounter details|Szczegóły wizyty|Muayene ayrıntıları|진료 세부 정보|تفاصيل الزيارة
Choose|Wybierz|Seçin|선택하세요|اختر
First consultation|Pierwsza konsultacja|İlk muayene|초진|استشارة أولى
Follow-up visit|Wizyta kontrolna|Kontrol ziyareti|재진|زيارة متابعة
Telephone call|Teleporada|Telefon görüşmesi|전화 상담|مكالمة هاتفية
Minor procedure|Drobny zabieg|Küçük işlem|간단한 시술|إجراء بسيط
Send summary to referrer|Wyślij podsumowanie kierującemu|Özeti sevk edene gönder|의뢰인에게 요약 보내기|إرسال الملخص إلى المحيل
Save encounter|Zapisz wizytę|Muayeneyi kaydet|진료 저장|حفظ الزيارة
Submit all|Wyślij wszystkie|Tümünü gönder|모두 제출|إرسال الكل
Submit|Wyślij|Gönder|제출|إرسال
Save|Zapisz|Kaydet|저장|حفظ
Delete|Usuń|Sil|삭제|حذف
Cancel|Anuluj|İptal|취소|إلغاء
Saving|Zapisywanie|Kaydediliyor|저장 중|جار الحفظ
Saved|Zapisano|Kaydedildi|저장되었습니다|تم الحفظ
site|placówka|şubesi|지점|فرع
Harbor Federal Credit Union|Kasa Portowa|Liman Kredi Birliği|항구 신용 조합|اتحاد الميناء الائتماني
Operator Sign On|Logowanie operatora|Operatör girişi|담당자 로그인|دخول المشغل
Sign On|Zaloguj|Oturum aç|로그인|دخول
Sign Off|Wyloguj|Çıkış|로그아웃|خروج
User ID|Identyfikator|Kullanıcı kodu|사용자 번호|معرف المستخدم
Business date|Dzień operacyjny|İş günü|영업일|تاريخ العمل
Main Menu|Menu główne|Ana menü|주 메뉴|القائمة الرئيسية
Choose a function at the left.|Wybierz funkcję z menu.|Menüden bir işlev seçin.|메뉴에서 기능을 고르세요.|اختر وظيفة من القائمة.
Balance Inquiry|Sprawdzenie salda|Bakiye sorgulama|잔액 조회|الاستعلام عن الرصيد
Member Search Archive|Archiwum wyszukiwania członków|Üye arama arşivi|회원 검색 보관함|أرشيف البحث عن الأعضاء
Member Search|Wyszukiwanie członków|Üye arama|회원 검색|البحث عن الأعضاء
Rate Sheet|Tabela oprocentowania|Faiz tablosu|금리표|جدول الفوائد
Wire Desk|Przelewy|Havale masası|송금 창구|مكتب الحوالات
Surname|Nazwisko|Soyadı|성|اسم العائلة
Search Results|Wyniki wyszukiwania|Arama sonuçları|검색 결과|نتائج البحث
# record(s) found|Znaleziono rekordów: #|# kayıt bulundu|#건을 찾았습니다|تم العثور على # سجل
No records match.|Brak pasujących rekordów.|Eşleşen kayıt yok.|일치하는 기록이 없습니다.|لا توجد سجلات مطابقة.
Member No.|Nr członka|Üye no|회원 번호|رقم العضو
Date of Birth|Data urodzenia|Doğum tarihi|생년월일|تاريخ الميلاد
DOB|Ur.|Doğum|생일|الميلاد
City|Miasto|Şehir|도시|المدينة
Last Activity|Ostatnia aktywność|Son işlem|최근 활동|آخر نشاط
Select|Wybierz|Seç|선택|اختيار
Please Wait|Proszę czekać|Lütfen bekleyin|잠시 기다리세요|يرجى الانتظار
Retrieving the record from the host|Pobieranie rekordu|Kayıt alınıyor|기록을 가져오는 중|جار جلب السجل
Member Profile|Profil członka|Üye profili|회원 정보|ملف العضو
Nickname|Nazwa własna|Takma ad|별칭|الاسم المختصر
Opened|Otwarto|Açılış|개설일|تاريخ الفتح
Balance|Saldo|Bakiye|잔액|الرصيد
Open Sub-Account|Otwórz subkonto|Alt hesap aç|하위 계좌 개설|فتح حساب فرعي
New Account Entry|Nowe konto|Yeni hesap girişi|새 계좌 입력|إدخال حساب جديد
Account Type|Rodzaj konta|Hesap türü|계좌 종류|نوع الحساب
Opening Deposit|Pierwsza wpłata|Açılış tutarı|첫 입금액|الإيداع الأول
Source of Funds|Źródło środków|Fon kaynağı|자금 출처|مصدر الأموال
is required.|jest wymagane.|zorunludur.|항목은 필수입니다.|مطلوب.
select|wybierz|seçin|선택|اختر
Primary Savings|Konto podstawowe|Ana birikim|기본 저축|التوفير الأساسي
Regular Savings|Konto oszczędnościowe|Düzenli birikim|정기 저축|توفير عادي
Holiday Club|Lokata świąteczna|Bayram birikimi|명절 적금|توفير الأعياد
Vacation Club|Lokata wakacyjna|Tatil birikimi|휴가 적금|توفير الإجازات
Money Market|Rynek pieniężny|Para piyasası|단기 금융|سوق النقد
Account Opened|Konto otwarte|Hesap açıldı|계좌 개설 완료|تم فتح الحساب
The account has been opened.|Konto zostało otwarte.|Hesabınız açılmıştır.|계좌가 개설되었습니다.|لقد فتح الحساب بنجاح.
Confirmation No.|Nr potwierdzenia|Onay no|확인 번호|رقم التأكيد`
  .trim()
  .split("\n")
  .map((line) => line.split("|"));
